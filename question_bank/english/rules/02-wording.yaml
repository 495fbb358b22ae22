classes:
  quotient: rate ratio degree
tables:
  formal: >
    gonna>going to, wanna>want to, gotta>have to, kinda>rather, sorta>rather, cuz>because,
    coz>because, cos>because, so-so>mediocre, awesome>excellent, amazing>excellent,
    fantastic>excellent, crappy>poor, lousy>poor, rubbish>poor, garbage>useless, crap>poor,
    trash>useless, dumb>naive, stupid>naive, cool>good, nice>good, okay>acceptable, ok>acceptable,
    okay-ish>acceptable, meh>mediocre, guys>people, guy>person, folks>people, kids>children,
    stuff>material, anyways>in any case, btw>incidentally, tho>although, thru>through, u>you,
    yeah>yes, nope>no, dodgy>unreliable, shitty>poor, horrible>very poor, bucks>dollars,
    sky-high>very high, cops>police, docs>doctors, info>information, pics>pictures, lotta>lot of,
    dunno>do not know, yep>yes, legit>legitimate, fishy>suspicious, sketchy>suspicious,
    iffy>doubtful, rubbishy>poor, pathetic>very poor, sloppy>careless, ginormous>enormous,
    humongous>enormous, teeny>tiny
  plain-verb: >
    freak>panic, figure>determine, mess>fail, screw>fail, ditch>abandon, chuck>abandon,
    dump>abandon, do>perform, flop>fail, bomb>fail, tank>fail, drive>annoy
  alarm-word: report>alarm
  case-word: report>case, check>case
  class-word: kind>class, type>class, yang>positive, yin>negative
  prediction-word: result>prediction
  patient-word: man>person
rules:
  - id: term
    why:
      en: '“{wrong}” is a word-for-word translation. The English term is “{fix}”.'
      zh: '“{wrong}” 是逐字直译，英文术语是 “{fix}”。'
    patterns:
      - '[check-all|check-full|check-complete|find-all|search-all|all-check|call-back|callback|recalling @quotient] => recall'
      - '[check|find|search all|full|complete @quotient] => recall'
      - '[call back @quotient] => recall'
      - '[check-accurate|check-accuracy|check-precise|check-right|check-correct|check-exact|precise|exact|exactness @quotient] => precision'
      - '[check|search accurate|accuracy|precise|right|correct @quotient] => precision'
      - '[correct|right|accurate|correctness|correction rate|ratio] => accuracy'
      - 'DET|START [wrong|mistake|fault|false rate] => error rate'
      - '[leak|leakage|leaking|omission|missing|missed|miss|leaked report|reporting|check|detection|alarm|diagnosis rate] => miss rate'
      - '[leak|leakage|leaking|omission|missing|leak-report|lost rate] => miss rate'
      - '[wrong|false|error|mistake|mistaken|fake report|reporting|warning rate] => false alarm rate'
      - '[misreport|misinformation|wrong-report rate] => false alarm rate'
      - '[wrong|error|mistake|mistaken|fake|false ~report&NOUN] => false {2.alarm-word}'
      - '[wrong|error|mistake|mistaken|fake ~alarm|~alert] => false {2}'
      - '[leak|leaked|leaking|leakage|miss|missing|omitted ~report|~check&NOUN] => missed {2.case-word}'
      - '[confuse|confused|confusing|confusional|mixed|mix|chaos|mixing|confound ~matrix] => confusion {2}'
      - '[harmony|harmonious|harmonize|reconcile|harmonical mean|average] => harmonic mean'
      - '[harmonic average number?] => harmonic mean'
      - '[sensitive|sensitivity degree] => sensitivity'
      - '[specific|special|specificity degree] => specificity'
      - '[valve|gate|door|doorsill value] => threshold'
      - '[rubbish|garbage|trash ~email|~mail|~message] => spam {2}'
      - '[train data|~sample|~example|accuracy|error|loss|set] => training {2}'
      - '[verify|verification|validate|valid set] => validation set'
      - '[exam|examination set] => test set'
      - 'the [most|major|many|more number? class] => majority class'
      - 'the [few|less|minor|little number? class] => minority class'
      - '[positive|negative ~kind|~type] !of => {1} {2.class-word}'
      - '[predict|forecast ~result] => {2.prediction-word}'
      - '[predict ~label|~value|~class] FINITE => predicted {2}'
      - '[generalize|generalise ability] => ability to {1}'
      - '[sick|ill|disease man|men] => {1} {2.patient-word}'
      - '[yang|yin ~class|~sample|~case] => {1.class-word} {2}'
      - '[f1 fraction|mark|grade|point] => {1} score'
      - '[data gather|collection] FINITE&~contain|~have => dataset'
    unless:
      - 'TO|@modal|@subject|not|NOUN [predict|train]'
    wrong:
      - 'The {check-all rate>recall} is only 33%.'
      - 'The {correct rate>accuracy} is 88%.'
      - 'A low threshold causes many {wrong reports>false alarms}.'
      - 'The {confuse matrix>confusion matrix} has four cells.'
      - 'Its {predict results>predictions} are mostly negative.'
    right:
      - 'The recall rate is low.'
      - 'We train models to predict results.'
  - id: casual
    why:
      en: '“{wrong}” is too casual for an exam. Write “{fix}”.'
      zh: '“{wrong}” 太口语化，考试中宜写 “{fix}”。'
    patterns:
      - '[pretty|really|super|totally|so? awesome|amazing|fantastic] => excellent'
      - '[@formal&!@participle|@ing|@comparative|@superlative] => {1.formal}'
      - '[super|crazy|damn|insanely|freaking|mega] ADJ&!@class-name|@participle => very'
      - '@linking ADV? [real] ADJ&!@class-name !NOUN => very'
      - '[super] ADV => very'
      - '[pretty much] => almost'
      - '[pretty bad] => poor'
      - '[pretty] ADJ|ADV => fairly'
      - '[way] too|@comparative|more|less|fewer|below|above => far'
      - '[tons|loads|heaps|lots|bunches|tonnes of] ADJ* NOUN* @plural => many'
      - '[a whole? ton|bunch|load|heap of] ADJ* NOUN* @plural => many'
      - '[tons|loads|heaps|lots of] ADJ* @abstract|data&HEAD&!@plural => a great deal of'
      - '[a ton|bunch|load of] ADJ* @abstract|data&HEAD&!@plural => a great deal of'
      - '~be|~seem|~look [kind|sort of] ADJ|ADV => rather'
      - '[a little? bit] ADJ|too => slightly'
      - '[sucks|stinks] at => is poor'
      - '[sucks|stinks] on|with|in|when => performs poorly'
      - '[sucks|stinks] END|,|CONJ|SUB|ADV => is poor'
      - '[suck] => are poor'
      - '[messes|screws up] DET|NOUN|ADJ|NUM => misclassifies'
      - '~be [no|not a? big deal] => not a serious problem'
      - '~be ADV? [a big|huge deal] => a serious problem'
      - '~be ADV? [a total|complete? joke|mess] => very poor'
      - '~be ADV? [so so] END|,|CONJ|PREP => mediocre'
      - '~be [no good] END|,|CONJ|PREP => not useful'
      - '[ai n''t] => is not'
      - '[nails] DET|it => handles'
      - ', [cause] @subject|the => because'
      - '[and so on and so forth] => and so on'
      - 'START [well|anyway|basically ,] => '
      - 'START [you know ,] => '
      - '~be ADV? [a total|complete? disaster|nightmare|train-wreck] => very poor'
      - '~be ADV? [not bad] END|,|CONJ => acceptable'
      - '~be ADV? [all over the place] => inconsistent'
      - '~be ADV? [spot on] => accurate'
      - '~be ADV? [through the roof] => very high'
      - '[~freak out] => {1.plain-verb}'
      - '[~figure out] => {1.plain-verb}'
      - '[~mess|~screw up] !DET|NOUN|ADJ|NUM => {1.plain-verb}'
      - '[~ditch|~chuck|~dump&VERB] DET @system => {1.plain-verb}'
      - '~be ADV? [a pain] END|,|for|to => a nuisance'
      - '~be [dead] ADJ => completely'
      - '~get|~be ADV? [mad] END|,|SUB|at|CONJ => angry'
      - '[~do a? ADV? lousy|crappy|rubbish job] => {1.plain-verb} poorly'
      - '[heaps|loads|tons] more|better|worse|@comparative => far'
      - 'START [plus|anyhow ,] => in addition,'
      - '~be [like] @percentage => about'
      - '@system|it ADV? [~flop|~bomb|~tank&@s|@past] END|,|on|in|with|when => {1.plain-verb}'
      - '~be|~get ADV? [pissed off?] => annoyed'
      - '~be ADV? [nothing special] END|,|CONJ => unremarkable'
      - '@metric|~result|~score ~be ADV? [insane|crazy|nuts] END|,|CONJ => extreme'
      - '~be ADV? [a piece of cake] => very easy'
      - '~be ADV? [a no-brainer] => obvious'
      - '~be ADV? [a rip-off] => too expensive'
      - '[a big fat] => a large'
      - '[and stuff] END|, => and so on'
      - '[or whatever] END|, => or similar'
      - '[a hell|heck of a lot] => a great deal'
      - '~be ADV? [hit and|or miss] => inconsistent'
      - '[~drive FIRST INNER* crazy|nuts|mad] => {1.plain-verb} {2} {3}'
      - 'START [honestly|frankly|look|ok|okay|yeah ,] => '
    unless:
      - '[rubbish|garbage|trash|cool] NOUN'
      - 'DET|PREP [rubbish|garbage|trash|way]'
      - '@labelling _* as [ok|okay]'
      - '@modal be [nice]'
      - '~keep|~stay|~get _* [cool]'
      - 'the|PREP [pretty] ADJ NOUN'
    wrong:
      - 'The accuracy is 70%, so the model is {OK>acceptable}.'
      - 'The model raises {tons of>many} false alarms.'
      - 'The recall is {super>very} low.'
      - 'Its performance is {pretty awesome>excellent}.'
      - 'Its recall is {way>far} too low.'
    right:
      - 'This is the way more cases are found.'
      - 'It misses real fraudulent payments.'
