# The word lists of `lintwell route`.

# These words are ignored.
stop: >
  a about after again all also am an and any anything are as at be because been before being both
  but by can could did do does doing don done each either else etc even every few for from get give
  go going got had has have having he her here him his how however i if in into is it its just know
  let like ll me might mine more most much must my need no nor not now of off ok on once one only or
  other our out over own please re really same say she should so some something such sure than thank
  thanks that the their them then there these they thing this those though through to too under up
  us use used user users using ve very via want was way we well were what whatever when whenever where
  whether which while who whose why will between against since still actually always already
  anyone anywhere everything kind maybe per someone with within without would yet you your
  ask asks skill trigger triggers mention mentions request
  ao aos com como da das de dos ela ele em essa esse esta este eu foi isso mais meu minha na nas nos
  os ou para pela pelo por qual que se sem ser seu sua tem um uma

# These words are so common in prompts that they count for little, even if few skills use them.
# They and the related words below are compared by their stems.
common: >
  add app back best big build change check code come create current day different end few file find
  first fix full good great help include item keep last line list little long look make many name
  new next number open part place project put read right run see set short show simple small start
  take task tell three time tool try turn two type update work write
  data function page text python script system

# Each line is one idea. A word also matches the others on its line, at a lower weight.
related:
  - login auth authentication signin oauth autenticação
  - spreadsheet excel xlsx workbook sheet csv tabular cell formula column planilha
  - presentation slide deck powerpoint pptx keynote apresentação
  - document doc docx word documento
  - documentation docs manual guide readme documentação
  - bug crash broken error failure fail exception regression flaky intermittent wrong erro falha
  - debug troubleshoot diagnose investigate depurar
  - fix repair mend resolve corrigir consertar
  - test spec unittest pytest teste testar
  - verify confirm prove validate evidence verificar validar
  - review critique inspect revisar revisão
  - feedback comment suggestion remark reviewer
  - audit assess auditar auditoria
  - security vulnerability exploit insecure cve segurança
  - deploy ship release publish rollout implantar publicar
  - plan roadmap breakdown outline plano planejar
  - brainstorm ideate idea explore sketch
  - proposal rfc adr
  - staff colleague employee company internal leadership
  - worktree checkout workspace
  - diff commit patch
  - passing green
  - requirement spec specification prd requisito
  - implement develop implementar
  - execute carry executar
  - finish complete finalize wrap conclude concluir
  - merge integrate land
  - parallel concurrent simultaneous independent unrelated
  - isolate separate sandbox
  - refactor restructure cleanup simplify refatorar
  - performance slow latency optimize speed desempenho
  - database sql postgres postgresql mysql sqlite query banco
  - migrate upgrade convert port migrar
  - dependency package library dependência
  - refresh sync stale outdated atualizar
  - create generate scaffold initialize criar gerar
  - delete remove excluir remover
  - search lookup buscar procurar
  - frontend ui interface website webpage landing css layout
  - browser playwright selenium chrome screenshot click
  - image picture png photo imagem
  - art artwork poster illustration drawing
  - animation gif animate emoji
  - chart graph plot diagram visualization gráfico
  - colour color palette theme
  - font typography typeface
  - brand logo identity
  - style aesthetic styling
  - email newsletter announcement communication memo
  - summary summarize recap digest resumo
  - llm claude anthropic gpt
  - agent subagent
  - docker dockerfile devcontainer
  - kubernetes k8s helm
  - ci pipeline
  - pr pull
  - log monitor metric observability alert
  - translate localize i18n traduzir

# A prompt has the first type for which one of its words starts with a listed prefix.
task-types:
  debugging: [debug, fix, bug, error, broken]
  quality: [review, audit, security]
  deployment: [deploy, ship, push, merge, release]
  implementation: [create, build, implement, feature]

# A skill's category is found in the same way, from its name or else its description. Without a
# match it is "utility". The suggested steps (the loadout) are sorted in this order.
categories:
  planning: [plan, brainstorm, architect, requirement, roadmap, specif]
  implementation: [implement, build, creat, develop, scaffold, refactor]
  quality: [review, audit, test, lint, verif, secur]
  debugging: [debug, bug, troubleshoot, diagnos, investigat]
  deployment: [deploy, release, ship, publish, merge, push, commit]
  documentation: [document, readme, changelog, docs]
  data: [data, sql, spreadsheet, analytic]

# A task with two of these words, or with four steps, is complex.
large: [architect, migrat, redesign, rewrit, overhaul, entire, whole, across, system, platform, scratch, complex]
# A task with one `large` word, one of these words, or two steps is medium.
sizeable: [feature, implement, refactor, build, integrat, design, plan]
# Each of these words starts another step of a task.
steps: [and, then, after, afterwards, also, finally, plus]

# The built-in pipeline owners: plugins whose skills are the steps of one fixed flow.
owners:
  superpowers: {flow: [brainstorming, writing-plans, executing-plans, verification-before-completion]}
  kiro: {flow: [kiro-discovery, kiro-spec-quick, kiro-impl, kiro-validate-impl], suits: [complex]}
  sdd: {flow: [brainstorm, plan, implement]}
  compound-engineering: {flow: [ce-brainstorm, ce-plan, ce-work, ce-commit]}
  pipeline-orchestrator: {flow: [pipeline]}

# Words that mark a skill as a phase of a flow, in the order in which the phases run.
phases: [init, discovery, brainstorm, spec, requirements, design, tasks, plan, impl, implement, execute, run, work, validate, verify, review, commit, finish]
# A plugin looks like a pipeline if its skills' names cover specifying, doing and verifying.
triad:
  - [spec, design, require, brainstorm, discover]
  - [impl, execut, run, work]
  - [valid, verif, review, test]
