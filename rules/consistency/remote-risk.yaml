code: LW507
severity: low
kind: advice
files: [pipeline, jenkins, remotes]
default: false
category: consistency
depends-on: []
summary: The way that the repository is pushed can lose work.
what: |
  In a pipeline, the rule reports a `git push` that forces or mirrors. In `.git/config`, it reports
  two remotes for one repository, and a remote that each push overwrites. It also reports a mix of
  signed and unsigned commits among the last 100, not counting GitHub's own signatures.
why: |
  A one-way mirror drops what was committed on the other side, and signatures prove little if only
  some commits have them.
remedy: |
  Push without force or with `--force-with-lease`, keep one remote for each repository, and sign all
  commits or none.
limits: |
  `.git/config` belongs to one clone, so the findings can differ between machines. A linked worktree
  has no such file.
advice: Review {count:risk} in {path}
effort: {finding: 15}
bad:
  .gitlab-ci.yml: |
    mirror:
      script: git push --force backup main
good:
  .gitlab-ci.yml: |
    mirror:
      script: git push backup main
