# Stems, by the least share of 539 documents of agent plugins that has them.
# Made by scripts/frequencies.py; docs/routing.md names the collections.
"0.4": >
  all an analysi and api architectur are as at base be befor behavior best build by can chang check
  code complet configur context creat data depend design develop document each error exampl execut
  file first follow for from generat handl if implement in includ integr is it key manag name need
  no not of on one onli or output path pattern perform practic process provid read requir respons
  review run secur set specif start state structur system test that the this time to tool type use
  user valid what when with work write you
"0.25": >
  access across action add advanc after agent alway analyz ani applic approach appropri autom block
  both busi but call capabl case ci clear command common complex compon comprehens connect consid
  consist contain content continu control core correct critic cross current custom databas decis
  default deploy detail detect differ direct directori do doe don edg engin environ event everi
  exact exist expert explicit fail failur featur find fix focus format framework full function has
  have high how identifi improv inject input interact into issu keep knowledg languag level line
  list live load log logic maintain make match memori messag metric miss model modern monitor multi
  multipl must never new note oper optim option other over pass per pipelin plan plugin point
  product project prompt purpos qualiti queri rate re real recommend refer relat report request
  resourc result rule scale see servic session should singl skill sourc special standard step
  strategi support target task templat than them these they through token track up updat usag valu
  verifi version vs where without workflow your
"0.15": >
  about abov accept activ actual against ai alreadi appli approv argument ask assess audit authent
  author auto automat avail avoid back balanc below between boundari break cach cd checklist class
  claud clean cloud codebas combin comment commit communic compat complianc comput condit config
  confirm consider contract convent cost count cover coverag credenti debug deep defin descript
  distribut doc doesn domain driven dynam edit effect effici enabl end enforc ensur everyth expect
  experi explain extern extract field flag flow form gap gate get git github go guid help here human
  id imag import inform infrastructur initi instal instead instruct json just larg layer learn
  librari lifecycl like limit local long look manual map master may md measur method methodolog
  migrat minim mode modul more most nativ network next non number object observ off onc open
  orchestr order organiz out own packag parallel paramet phase platform polici posit pre prefer
  present prevent principl priorit problem produc profil progress proper python question quick
  rather readi reason relev repositori rest return right role root rout runtim safeti same scalabl
  scan scenario schema scope script search secret section select self separ server setup shape share
  show size skip so solut stack stage status still stop storag store style success suggest summari
  tabl team technic techniqu text their then there three top trace trait trigger trust two under
  understand unit variabl verif via visual vulner was web well whi which while will
"0.08": >
  abstract account adapt addit address aggreg alert algorithm alloc allow also altern analyt answer
  anti anyth apm app appear architect artifact assist assum assur async attempt attribut auth aw
  awar azur backend background baselin bash basic batch becaus becom behind benchmark better blue
  bottleneck bound branch budget bug built bundl calcul canari cannot capac captur carri catch
  categori caus cdn chain channel checkpoint choic choos claim clariti client cluster collabor
  collect color compar comparison composit concept concret concurr confid conflict constraint
  construct consum convers coordin copi correl could creation criteria cut dashboard decid definit
  degrad delet deliv deliveri depth deriv describ determin diagram diff discoveri display docker
  done down drift drop duplic dure earli ecosystem either element els embed emerg emphas empti
  encrypt endpoint enhanc enterpris entir entiti entri escal establish etc evalu even evid except
  exit expertis express extens fallback fals fast feedback filter final fine fit found fresh
  frontend futur gather gcp general generic give global goal good googl govern grace grade graph
  graphql green group guidanc guidelin hand happen hard hardcod header health histori hook host http
  hybrid ident identif ignor immedi impact implic increment independ index indic infer inlin insid
  insight inspect instanc insuffici intellig intent interfac internal invalid isol item iter itself
  job know known kubernet label land last latenc later launch layout lead leak least legaci let link
  locat lock loop low machin mainten major mani mark markdown matter mcp mean meaning mechan medium
  meet mention merg mesh metadata microservic modifi move natur navig normal noth notif oauth oci
  often opportun origin overview page pair pars parti partial permiss persist person pick place
  plain plus pool possibl post power precis predict preserv previous primari prioriti proactiv
  procedur proceed program protect protocol public pull push queue rang rational reach react readabl
  readm recent record recoveri red redi reduc refactor refresh regress relationship releas reliabl
  remedi remov render repeat replac research resili resolut resolv retri risk robust rollback rotat
  safe sampl save say schedul score second semant send sensit sequenc serv sever ship short side
  sign signal silent similar simpl small softwar someth space spec specialist specifi split sql
  statement static stay stream strict string suit surfac synchron syntax systemat tag take technolog
  tell term thing think third thorough those threshold tier timeout too total touch traffic train
  transact transform transit treat tree trend tri troubleshoot tune turn ui unless until url util
  violat wait want warn way whether who window within word workload would written wrong zero
"0.04": >
  absolut accuraci act adher adjust adopt advoc affect again ahead align allowlist alon alongsid
  ambigu anchor anim annot anomali anoth anthrop archiv area around array assert asset assign
  assumpt asynchron atom attack attent audienc auditor autonom averag await backup backward bad bare
  been begin belong benefit beyond bias binari blocker bodi box brand breaker brief broken browser
  buffer bulk button bypass calibr cap card care catalog central certif chao charact characterist
  chart chat chosen circuit cite classif cleanup cli click close cloudflar cloudform column com come
  commerc communiti compani compens compet competit compil compos compress concern conduct consolid
  container contrast contribut convert cor corrupt cpu cqrs crash csrf css cycl dark dast datadog
  dataset date day dead debt declar decomposit defens demonstr deprec determinist dev devic devop
  did dimens disabl disast disclosur discov disk dispatch distinct doubl downstream downtim draft
  drive dss durat dynamodb easi educ effort elit email encod enough enter env equal equival escap
  estim etl eval eventu evolut excel expans expens explan explor export expos extend fact factor
  fall famili fault feder fetch few fill flexibl flight font forc forget formula forward foundat
  four frame free frequenc frequent frontmatt fulli fundament gateway gdpr genuin gitlab gitop given
  goe gpu gradual grafana grep growth grpc guard guess halt handler har hardwar hash head hide
  hierarchi higher hint hipaa histor hit hold honest horizont hour html https hub hypothesi ide
  idempot immut implicit incid incomplet incorrect increas individu industri info interpret introduc
  investig invoc invok io isn istio jaeger java javascript jenkin js judg judgment jwt kafka keyword
  lazi leav left length leverag licens linkerd lint liter ll llm lora loss lower made main mandatori
  manifest manipul marker market marketplac mask masteri materi matrix max maximum me media member
  memcach mid middlewar might minimum minor minut mismatch mistak mitig mix ml mobil mock modular
  mongodb month much mutat namespac necessari nest net node none nosql now npm null numer obvious
  offer offici offlin old onboard openapi opentelemetri orient orm os otherwis outcom outsid overrid
  owasp ownership paragraph parameter part partit paste patch pay payload payment pci pend peopl
  period philosophi phrase pin pitfal placehold playbook portabl postgresql potenti pr prefix premis
  prepar preview price print prior privaci privat privileg prometheus promot proof properti propos
  prove proven prs publish pure put quot rank ratio raw rbac reader realist receiv recip reduct
  redund referenc refin reflect regardless regex region regist registri regular regulatori reject
  reli relic remain remot replay repli replic replica repo repres reproduc reserv restart restor
  restrict retent reusabl revenu revers revis rewrit roi rollout rough round row runbook sanit sast
  scratch screen sdk segment sent sentenc seri serverless shell shift shown signatur signific simul
  sinc site sla slack slow smaller smart snapshot soc social solid solv some sort span spark spawn
  speed spot spring stabil stakehold stale startup statist strong sub subag submit subscript
  substitut summar suppli surviv sustain switch symptom sync synthet tab tdd termin terraform
  testabl thought thread threat throttl throughout throughput timelin timestamp tip titl tls togeth
  toler tone topic toward trade trail transfer translat triag true typescript typic uniqu
  unnecessari untrust upgrad usual ux vagu var variant vault vector verdict veri vertic view virtual
  visibl voic volum watch we weak webhook websocket weight were whatev whole wide win won worker
  workspac world worth wrap xss yaml year yes yet yourself
