"""Small projects for each build back end. benchmarks/wheels.py holds them against real wheels."""

from typing import NamedTuple

BACK_ENDS = {
    "setuptools": "setuptools.build_meta",
    "hatchling": "hatchling.build",
    "poetry-core": "poetry.core.masonry.api",
    "flit_core": "flit_core.buildapi",
    "pdm-backend": "pdm.backend",
    "uv_build": "uv_build",
}
# What shop/__init__.py imports, one a line. The folder shop/loose has no __init__.py.
MODULES = {
    "shop.cart": "shop/cart.py",
    "shop.pay": "shop/pay/__init__.py",
    "shop.pay.card": "shop/pay/card/__init__.py",
    "shop.loose.part": "shop/loose/part.py",
    "tools": "tools/__init__.py",
    "single": "single.py",
}
_METADATA = '[project]\nname = "shop"\nversion = "1.0"\ndescription = "A shop."\n'


class Case(NamedTuple):
    config: dict[str, str]
    left_out: str
    root: str = ""

    @property
    def files(self):
        files = {self.root + path: "LIMIT = 1\n" for path in MODULES.values()}
        imports = "".join(f"import {module}\n" for module in MODULES)
        return {**self.config, **files, f"{self.root}shop/__init__.py": imports}


def built_by(back_end, tables="", metadata=_METADATA):
    system = f'requires = ["{back_end}"]\nbuild-backend = "{BACK_ENDS[back_end]}"'
    return {"pyproject.toml": f"[build-system]\n{system}\n{metadata}{tables}\n"}


def setup_cfg(options):
    return {
        **built_by("setuptools", metadata=""),
        "setup.cfg": f"[metadata]\nname = shop\nversion = 1.0\n[options]\n{options}\n",
    }


def setup_py(arguments):
    imports = "from setuptools import find_namespace_packages, find_packages, setup"
    return {"setup.py": f'{imports}\nsetup(name="shop", version="1.0", {arguments})\n'}


CASES = {
    "setuptools list": Case(
        built_by("setuptools", '[tool.setuptools]\npackages = ["shop", "shop.pay"]'),
        "shop.pay.card shop.loose.part tools single",
    ),
    "setuptools find": Case(
        built_by(
            "setuptools",
            '[tool.setuptools.packages.find]\ninclude = ["shop*"]\nexclude = ["shop.pay.*"]',
        ),
        "shop.pay.card tools single",
    ),
    "setuptools find in src": Case(
        built_by(
            "setuptools", '[tool.setuptools.packages.find]\nwhere = ["src"]\nnamespaces = false'
        ),
        "shop.loose.part single",
        "src/",
    ),
    "setuptools discovery in src": Case(built_by("setuptools"), "", "src/"),
    "setup.cfg find": Case(
        setup_cfg("packages = find:\n[options.packages.find]\nexclude = tools"),
        "shop.loose.part tools single",
    ),
    "setup.cfg namespaces in src": Case(
        setup_cfg(
            "packages = find_namespace:\npackage_dir =\n  =src\npy_modules = single\n"
            "[options.packages.find]\nwhere = src"
        ),
        "",
        "src/",
    ),
    "setup.py find_packages": Case(
        setup_py('packages=find_packages(exclude=["shop.pay"]), py_modules=["single"]'),
        "shop.pay shop.loose.part",
    ),
    "setup.py list in src": Case(
        setup_py('packages=["shop", "tools"], package_dir={"": "src"}'),
        "shop.pay shop.pay.card shop.loose.part single",
        "src/",
    ),
    "hatch default": Case(built_by("hatchling"), "tools single"),
    "hatch packages in src": Case(
        built_by(
            "hatchling",
            '[tool.hatch.build.targets.wheel]\npackages = ["src/shop", "src/tools"]\n'
            'exclude = ["card"]',
        ),
        "shop.pay.card single",
        "src/",
    ),
    "hatch include": Case(
        built_by("hatchling", '[tool.hatch.build]\ninclude = ["shop/*.py", "/single.py"]'),
        "shop.pay shop.pay.card shop.loose.part tools",
    ),
    "poetry default in src": Case(built_by("poetry-core"), "tools single", "src/"),
    "poetry packages": Case(
        built_by(
            "poetry-core",
            '[tool.poetry]\npackages = [{ include = "shop" }, { include = "single.py" },\n'
            '  { include = "tools", format = "sdist" }]\nexclude = ["shop/pay/card"]',
        ),
        "shop.pay.card tools",
    ),
    "setuptools by itself": Case(built_by("setuptools"), "tools single"),
    "pdm default": Case(built_by("pdm-backend"), "single"),
    "flit default": Case(built_by("flit_core"), "tools single"),
    "flit in src": Case(built_by("flit_core"), "tools single", "src/"),
    "pdm includes": Case(
        built_by("pdm-backend", '[tool.pdm.build]\nincludes = ["shop"]\nexcludes = ["shop/loose"]'),
        "shop.loose.part tools single",
    ),
    "pdm includes in src": Case(
        built_by("pdm-backend", '[tool.pdm.build]\npackage-dir = "src"\nincludes = ["src/shop"]'),
        "tools single",
        "src/",
    ),
    "uv default": Case(built_by("uv_build"), "tools single", "src/"),
    "uv modules": Case(
        built_by(
            "uv_build",
            '[tool.uv.build-backend]\nmodule-root = ""\nmodule-name = ["shop", "tools"]\n'
            'wheel-exclude = ["card"]',
        ),
        "shop.pay.card single",
    ),
}
