classes:
  # Verbs that take an object and then "to".
  object-then-to: >
    allow enable want cause force encourage require ask expect tell lead advise remind permit
  # Adjectives that take "to" and a verb.
  adjective-then-to: >
    able unable likely unlikely easy hard difficult important necessary possible impossible better
    essential
rules:
  - id: to-needed
    why:
      en: Here the verb takes “to” and its plain form.
      zh: 这里的动词要用不定式：to + 动词原形。
    patterns:
      - '~need|~want|~try|~tend|~fail|~hope|~decide|~prefer|~choose|~refuse|~manage|~afford|~seem|~intend&VERB [VERB&@base&!@participle|FINITE] => to {1}'
      - '~need|~want|~try|~tend|~fail|~hope|~decide|~prefer&VERB [@base&!@participle|@adjective|@rarely-verb] @article|@possessive|more|all|most|@object => to {1}'
      - '~need|~want|~try|~decide&VERB [lower|balance] the|it => to {1}'
      - '~want|~tend|~fail|~hope|~decide|~refuse|~manage|~afford&VERB [@ing&VERB] => to {1.base}'
      - '@adjective-then-to&ADJ [@base&!@noun|@adjective|@participle] => to {1}'
      - 'able|unable [@base] => to {1}'
      - 'able|unable|~tend|~fail [of|in|for @ing] => to {2.base}'
      - 'order [@base] DET|@metric|false => to {1}'
      - '~goal|~aim|~purpose|~solution|~way|~idea|~job|~task|~step|~priority|~option is [@base&!@participle|@adjective] DET|@metric|ADJ|NOUN|out => to {1}'
      - '@object-then-to&VERB&!~tell|~lead|~expect FIRST INNER* [@base&VERB&!@participle|@auxiliary] => to {1}'
      - 'ability [of @ing] => to {2.base}'
      - 'ability [of @base&!@noun] => to {2}'
      - '@takes-infinitive&!@takes-to|~use|~way [to @ing&VERB|ADJ&!@adjective] DET|@metric|@object => to {2.base}'
      - '~need|~want|~try|~tend|~fail|able|unable|order [to @ing&!@noun|@adjective] => to {2.base}'
      - '[TO @s|@past&!@base] => to {2.base}'
      - '~be ADV? used [to @ing] DET|@metric => to {2.base}'
      - '~need|~use|~have _* NOUN [to @ing&VERB] DET => to {2.base}'
      - 'would like|prefer [@base&!@noun|@adjective] => to {1}'
      - '~learn|~plan|~attempt|~struggle|~continue|~begin|~start|~wish|~expect|~aim&VERB [@base&!@noun|@adjective|@participle|@tensed] DET|ADJ|NOUN => to {1}'
      - '~be ADV? used|designed|trained|supposed|expected|required [@base&!@noun|@adjective|@participle|@tensed] => to {1}'
      - '~fail [on @ing] => to {2.base}'
      - 'it ~be ADV* @adjective-then-to|better for FIRST INNER* [@base&VERB&!@tensed] => to {1}'
      - 'too ADJ [@base&!@noun|@adjective|@tensed|@participle] => to {1}'
      - 'ADJ enough [@base&!@noun|@adjective|@tensed|@participle] => to {1}'
      - 'it ~be ADV* @adjective-then-to [@ing&VERB] DET => to {1.base}'
      - 'how [@base&!@noun|@adjective|@tensed|@participle] DET => to {1}'
      - '~want|~need|~try&VERB [help|test|check|use|lower|increase] ADJ&!@ing|@participle NOUN&@plural&HEAD END|, => to {1}'
      - '@object-then-to&VERB&!~tell|~lead FIRST INNER* [@base&!@participle|@auxiliary|@mostly-noun|@rarely-verb|@adjective] DET|ADJ|NUM|@object|NOUN => to {1}'
      - '~hope|~want|~need|~plan|~fail|~try|~wish|~aim [@base&!@noun|@adjective|@tensed|@participle|have|do] DET|NUM|@object => to {1}'
      - 'easy|hard|difficult|easier|harder [to be @participle&@transitive] => to {3.base}'
      - '!there MAIN&!@reporting|@causative|~have|~watch|~hear|~do !SUB|REL|@pause|CONJ|FINITE|@reporting|@causative|~have|~watch|than|as* NOUN|ADJ|@object [ORPHAN&@base&!@noun|@adjective|@participle|@auxiliary|@unknown] DET|@object|NUM|NOUN|ADJ|on => to {1}'
      - '~tend|~seem|~appear|~need|~fail|~want|out|likely|unlikely|has|have|had [be] => to be'
      - '~be ADV? going|used|expected|designed|able|meant|supposed|allowed|required [@base&!@adjective|@participle|@abstract] DET|NUM|@object|many|false => to {1}'
      - '~afford|~aim|~learn|~manage|~refuse|~decide|~tend&VERB [@base&!@adjective|@participle|@abstract|@tensed] DET|NUM|ADJ|@object => to {1}'
      - '~be ADV* easy|hard|difficult|easier|harder|impossible [@base&!@adjective|@participle|@abstract|@counted] END|,|PREP|CONJ|SUB => to {1}'
      - '~be ADV? VERB&@participle&!~make|~let|~help [@base&!@noun|@adjective|@participle|@auxiliary] DET|NUM|ADJ => to {1}'
      - '~plan|~aim|~promise|~agree|~offer|~expect&FINITE [@ing&VERB] DET => to {1.base}'
      - 'it ~be ADV* @adjective-then-to [@base&!@adjective|@participle|@tensed] DET|@object => to {1}'
      - '~want|~expect|~need|~require|~allow&VERB FIRST INNER* [be] => to be'
      - 'ADJ enough [@base&!@adjective|@tensed|@participle] @article|@possessive => to {1}'
      - '~decide|~aim|~learn|~manage|~refuse|~fail|~try&!NOUN [@base&!@noun|@adjective|@participle|@tensed] DET|ADJ|NOUN => to {1}'
      - '~ask|~advise|~allow|~force|~encourage&VERB DET INNER* [check|test|review|use|label|report|change] DET => to {1}'
      - 'too ADJ|few|many for FIRST INNER* [@base&!@noun|@adjective|@tensed] => to {1}'
      - 'too few|many|much [@base&!@noun|@adjective|@tensed] DET => to {1}'
      - '~make @object ADJ [@base&!@noun|@adjective|@tensed] => to {1}'
      - '~advice|~answer|~plan|~suggestion|~recommendation !FINITE* is [@base&!@participle] @article => to {1}'
    unless:
      - 'REL|@wh|all _* ~need|~want|~try|~choose|~prefer|~fail [@base]'
      - '@person|~doctor|we|they|i|~analyst|staff ~be ADV? used to _'
      - 'a|an|the|most|more ADV? @adjective-then-to _'
      - '~need be'
      - '@takes-to|~approach|~key|~alternative|~solution|~answer|~barrier|~commit|~devote|~give|~apply _? _? _? [to] @ing'
      - '~expect FIRST INNER* @modal'
      - 'NOUN VERB&@participle [@base]'
      - 'REL ~be VERB&@participle [@base]'
      - 'START|SUB|,|CONJ too few|many|much _'
    wrong:
      - 'We need {collect>to collect} more examples.'
      - 'The model tends {to predicts>to predict} the majority class.'
      - 'Our aim is {find>to find} every sick patient.'
    right:
      - 'Doctors are used to dealing with false alarms.'
  - id: no-to
    why:
      en: After “make”, “let” or “help” and its object, use the plain form of the verb.
      zh: make / let / help + 宾语之后要用动词原形。
    patterns:
      - '~make|~let&VERB FIRST INNER* [TO @base] => {2}'
      - '~make|~let&VERB FIRST INNER* [to be|fall|drop|rise|look|increase|miss] => {2}'
      - '~make|~let&VERB FIRST INNER* [@s&VERB&!@tensed] => {1.base}'
      - '~make&VERB FIRST INNER* [is|are|be] ADV? ADJ => '
      - '~help&VERB FIRST INNER* [@s&VERB&!@tensed] => {1.base}'
      - '~help&VERB @object|@plural [@ing&VERB] FIRST => {1.base}'
      - 'would rather [to @base] => {2}'
      - '~make|~let&VERB FIRST INNER* [to @base] DET => {2}'
    unless:
      - '~make _* ~mistake|~error|~prediction|~effort|~attempt|~decision|~change|sense|~choice|~call|~adjustment|~trade-off|~plan|~request|~offer|time|room|money _ _?'
      - 'REL|@wh|SUB _* ~make FIRST INNER* FINITE'
      - '@ing&~make|~let FIRST INNER* FINITE'
      - 'TO ~make|~let FIRST INNER* FINITE'
      - 'TO|@ing|REL ~help _* FINITE'
    wrong:
      - 'The imbalance makes the model {to prefer>prefer} one class.'
      - 'This makes the accuracy {looks>look} high.'
    right:
      - 'We made a change to improve recall.'
      - 'The imbalance makes it hard to judge the model.'
  - id: ing-needed
    why:
      en: 'After “{cue}”, a verb takes the -ing form.'
      zh: '“{cue}” 后面的动词要用动名词（-ing）形式。'
    patterns:
      - '~avoid|~suggest|~recommend|~consider|~finish|~enjoy|~keep|~risk&VERB&!@participle [to @base] => {2.ing}'
      - 'i|we ^~suggest|~recommend|~consider|~avoid [to @base] => {2.ing}'
      - '~avoid|~suggest|~recommend|~consider|~keep&VERB [VERB&@base&!@participle|FINITE] => {1.ing}'
      - '~avoid|~suggest|~recommend|~consider&VERB [miss|use|lower|raise|flag|increase|reduce] DET|NUM|@metric|ADJ => {1.ing}'
      - 'worth [to @base] => {2.ing}'
      - 'worth [@base&!@noun] => {1.ing}'
      - 'PREP&!to|than|as|except|like|out|off|over|plus ADV? [@base&!@noun|@adjective|@participle|@unlisted|@tensed] => {1.ing}'
      - 'PREP&!to|than|as|except|like|out|off|over [@base&!@participle|@rarely-verb|@unlisted|@tensed] @article|@possessive|@object|more|all|many|any|too|some|most => {1.ing}'
      - 'by|without|at|of|for [use|miss|catch|increase|change|flag|decrease] ADJ|NOUN|NUM => {1.ing}'
      - 'good|bad|poor|better|worse|weak [to ~identify|~detect|~find|~classify|~predict|~recognise|~recognize|~catch&@base] => at {2.ing}'
      - 'capable [to @base] => of {2.ing}'
      - '~have ADJ? difficulty|trouble [to @base] => {2.ing}'
      - '~prevent|~stop&VERB FIRST INNER* [to @base] => from {2.ing}'
      - '~prevent&VERB FIRST INNER* [@base&VERB&!@participle] => from {1.ing}'
      - 'instead [of to @base] => of {3.ing}'
      - '~succeed [to @base] => in {2.ing}'
      - '~spend FIRST INNER* [to @base] => {2.ing}'
      - '~lead|~contribute|addition|due|prone ^to [@base&!@noun|@adjective|@participle] => {1.ing}'
      - '~lead|~contribute|due ^to [miss] DET|NUM|ADJ => {1.ing}'
      - 'suitable [to do|detect|find|screen|identify] => for {2.ing}'
      - 'when|while [@base&!@noun|@adjective|@participle] DET => {1.ing}'
      - 'instead of [report|review|check|measure|test] NOUN|ADJ|DET => {1.ing}'
      - 'forward ^to [@base] => {1.ing}'
      - 'no use|point|good [to @base] => {2.ing}'
      - '~mind|~practise|~deny|~delay|~involve&VERB [to @base] => {2.ing}'
      - '~be ADV? ^busy [to @base] => {2.ing}'
      - 'after|before|without|by [train|test|check|review|tune|balance|sample|label|change|use|increase|add|report|measure] DET|@object => {1.ing}'
      - '~risk|~probability&NOUN [to miss|block|reject] => of {2.ing}'
      - '~avoid|~finish|~enjoy|~suggest|~keep&FINITE [to @base] => {2.ing}'
      - 'by|without|after|before|of|for [look|rely|focus|depend|work|think|care] at|on|about => {1.ing}'
      - 'VERB|ADJ|NOUN|ADV ^of|in|at|for|by|without|before|after|about|from|on [@base&!@participle|@adjective|@abstract|@idiomatic|@period|@tensed|@auxiliary|turn|return|hand|order|place|line|date|@numbered] ADJ|@article|@possessive|@object|every|each|all !FINITE* END|,|SUB|CONJ => {1.ing}'
      - 'START ^by|without|before|after [@base&!@participle|@adjective|@tensed|@abstract|hand|design|day|night] DET|@object => {1.ing}'
      - '~spend FIRST? INNER* ~hour|time|~day|~minute|money|effort [@base&!@adjective] ADJ|DET => {1.ing}'
      - '~avoid|~stop|~finish|~keep|~consider|~recommend&VERB [@base&!@adjective|@participle|@abstract|@counted] @article|@possessive|@object => {1.ing}'
      - '@ing _* than [@base&!@noun|@adjective|@tensed|@participle|@auxiliary] DET => {1.ing}'
      - '~lead|~contribute|due to DET INNER* [VERB&@s|@base&!@tensed|@participle] DET|ADJ|NUM|to => {1.ing}'
      - 'better|worse than [guess] ADV => guessing'
      - '~insist [to @base] => on {2.ing}'
      - 'START|, ^when|while [use|apply|train|test|choose|evaluate|compare|check] DET => {1.ing}'
      - '~keep|~stop|~avoid|~finish|~consider&VERB [use|miss|flag|trust|check|block|listen|fall|rise|raise|make|predict] DET|ADJ|to|END|, => {1.ing}'
      - 'by|without|from [@transitive&@base&!@participle|@adjective|@counted|@idiomatic|@rarely-verb] ADJ|ADV|NUM|@indefinite => {1.ing}'
      - '~have ADJ? difficulty|trouble [@base&!@noun|@adjective|@tensed] => {1.ing}'
      - 'objects|objected|committed|opposed|devoted|dedicated ^to [@base&!@participle] DET|ADJ|@object => {1.ing}'
      - 'the key|alternative|approach ^to [@base&!@noun|@adjective|@participle] => {1.ing}'
      - '@person|we|they|i|~doctor|~analyst|staff|~worker ~be ADV* ^used to [@base] => {1.ing}'
      - 'cannot help [@base&!@adjective] DET|that => {1.ing}'
    unless:
      - 'it ~be ADV* good|bad|better|worse to _'
      - 'it @modal ~be ADV* good|bad|better|worse to _'
      - 'too|enough good|bad|poor|weak to _'
      - '~rely|~depend|~care|~look|~pay|~ask|~account PREP [FINITE|@tensed]'
      - 'the|a|an|NUM|false|its miss|use|increase|change|decrease|catch|flag'
      - 'PREP [increase|decrease|change|use] in|of'
      - 'of [use] ADJ|NOUN&SUBJECT'
      - '~be ADV? led to _'
      - 'PREP [@base] of'
      - 'ADJ|VERB|@unlisted about|with|of|on|for [@base&!@transitive] PREP|END'
      - 'the|a|of|for work|focus on'
      - 'rather than _'
      - 'PREP [@base] ADJ !NOUN|ADJ'
      - 'START !FINITE* ~lead|~contribute|due to'
      - 'REL !FINITE* FINITE to DET INNER* [VERB]'
      - '[@base&@noun] every|each|all @period|hour|minute'
      - 'by|without|from [@base&@noun] alone|only|now|here|again|first|too|instead'
    wrong:
      - 'The classifier is good at {identify>identifying} healthy people.'
      - 'We should avoid {to tune>tuning} it on the test set.'
      - 'This model is not worth {to use>using}.'
      - 'We can raise recall by {lower>lowering} the threshold.'
    right:
      - 'It is better to find every case.'
  - id: ing-subject
    why:
      en: A verb that is the subject of a sentence takes the -ing form.
      zh: 动词作主语时要用动名词（-ing）形式。
    patterns:
      - 'START|,|SUB|so|but ADV? [@base&!@auxiliary|@plural] @article|@possessive|more|one|too|each|every|all !FINITE|SUB|REL|@pause|CONJ|@subject* FINITE&@s|@modal => {1.ing}'
      - 'START|,|SUB|so|but ADV? [IMPERATIVE&!@reporting|~recall|~let|~consider|~remember] !FINITE|SUB|REL|@pause|CONJ|@subject* FINITE&@s|@modal => {1.ing}'
      - 'START|,|so|but ADV? [use|increase|change|miss|@transitive&@base&!@rarely-verb|@participle|@adjective|@counted|@abstract|@countable] @metric|ADJ|data|@object|@plural !FINITE|SUB|REL|@pause|CONJ|@subject* FINITE&@s|@modal => {1.ing}'
      - 'START|,|so|but [use] @metric|ADJ|data|@plural !FINITE|SUB|REL|@pause|CONJ|@subject* FINITE&@s|@modal => {1.ing}'
      - 'START|,|so|but [@base&!@noun|@adjective|@participle|@auxiliary|@reporting|@causative] DET|@object|@plural|data INNER* @s|@past&!@participle DET|NUM|ADJ|@metric|money|time => {1.ing}'
    unless:
      - '[@base] _* NOUN FIRST&DET INNER* FINITE'
      - '[@reporting|~recall|~let|~consider|~remember|~imagine|~check|~ensure|~make]'
      - 'NOUN|@subject|REL , ADV? [@base] _* , _'
      - '[@base&@noun] DET INNER* FINITE !FINITE* FINITE'
      - '[@base&@noun|@adjective] DET INNER* ADV? FINITE&!is|@modal PREP|END'
      - 'which|what|whose [@base]'
      - 'SUB [@base] FINITE'
    wrong:
      - '{Use>Using} accuracy alone is risky.'
      - '{Lower>Lowering} the threshold will increase the recall.'
    right:
      - 'To improve recall, lower the threshold.'
      - 'Suppose the threshold is lower.'
  - id: suggest-that
    why:
      en: '“Suggest” and “recommend” take a clause, not a person and “to”.'
      zh: suggest、recommend 后面接从句，不能用 “sb. to do” 结构。
    patterns:
      - '~suggest|~recommend&VERB [us to @base] => that we {3}'
      - '~suggest|~recommend&VERB [them to @base] => that they {3}'
      - '~suggest&VERB [FIRST&!@ing|@object INNER* TO @base] => that {1} {2} {4}'
    wrong:
      - 'I suggest {the bank to lower>that the bank lower} the threshold.'
