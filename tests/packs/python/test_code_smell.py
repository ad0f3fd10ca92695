def test_code_smells(project):
    source = """
        def add(a: int, cart=[]):  # hit
            try: pass
            except: log()  # hit
            try: pass
            except Exception: pass  # hit
            try: pass
            except KeyError: pass
            except: raise
            return a > 50  # hit
        def fine(a=(), b=None) -> bool:
            return a == 0 or b > LIMIT
        def untyped(a): ...  # hit
    """
    project.write({"shop.py": source, "plain.py": "def a(b): ...\ndef c(d: int): ..."})
    assert project.places("code-smell") == project.marked()
