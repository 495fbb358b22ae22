classes:
  # Quantities that are high or low, and never big, small, many or few.
  level: '@metric rate score threshold probability'
tables:
  level-word: >
    big>high, large>high, small>low, little>low, bigger>higher, smaller>lower, tall>high,
    biggest>highest, few>low, many>high, much>high
  idiomatic-verb: >
    do>make, judge>classify, misjudge>misclassify, rise>raise, arise>raise, leak>miss, lose>miss,
    promote>improve, lift>improve, enlarge>increase, fall>lower, decline>reduce, say>tell,
    study>learn, take>make, occupy>account, believe>trust, bring>cause, eat>take, drink>take,
    accept>receive, pay>spend, meet>encounter, borrow>lend, hope>want, divide>classify,
    think>regard, look>regard, happen>produce, appear>produce, let>make, recite>memorise,
    kill>block, speak>say, join>take, attend>take, understand>misunderstand
  switch-verb: open>turn on, close>turn off
  having-verb: >
    take>have, make>have, bring>have, give>have, cause>have, happen>have, occur>have
  meeting-verb: reach>meet, arrive>meet
  counting-verb: improve>increase, enhance>increase
  showing-verb: appear>show, occur>show, happen>show
  knowledge-verb: learn>gain, study>gain
  intransitive-verb: raise>rise, tell>show
  finding-verb: check>detect
  research-verb: make>do
  conclusion-verb: make>draw, get>reach, give>draw
rules:
  - id: high-or-low
    why:
      en: 'A rate, a cost or a speed is “high” or “low” in English, not “{wrong}”.'
      zh: '英文中比率、成本、速度等用 high 或 low 来形容，不用 “{wrong}”。'
    patterns:
      - '@level&SUBJECT ~be|~become|~look ADV* [@level-word] END|,|CONJ|SUB|enough => {1.level-word}'
      - '@level&SUBJECT ~be|~become|~look ADV* [big|small|bigger|smaller] !NOUN|ADJ => {1.level-word}'
      - '@metric&SUBJECT of|on|for !FINITE|SUB|REL|,* ~be ADV* [big|small|bigger|smaller|large|little] !NOUN|ADJ => {1.level-word}'
      - '[big|small|bigger|smaller|large|tall|biggest] @metric&HEAD => {1.level-word}'
      - '[big|bigger] @level&HEAD => {1.level-word}'
      - '~cost|~price&SUBJECT ~be ADV* [expensive|big] => high'
      - '~cost|~price of|for !FINITE|SUB|REL|,* ~be ADV* [expensive|big] => high'
      - '~cost|~price&SUBJECT ~be ADV* [cheap] => low'
      - '[expensive] ~cost|~price => high'
      - '[cheap] ~cost|~price => low'
      - 'speed|temperature|frequency|salary|income|quality|risk of|for !FINITE|SUB|REL|,* ~be ADV* [quick|fast|hot|big|often|tall] END|,|CONJ|SUB => high'
      - 'speed|temperature|frequency|salary|income&SUBJECT ~be ADV* [quick|fast|hot|big|often|tall] END|,|CONJ|SUB => high'
    unless:
      - '~rate|~probability|~threshold ~be ADV* [small|smaller|large]'
    wrong:
      - 'The recall is very {small>low}.'
      - 'It has a {big>high} precision.'
    right:
      - 'The false positive rate is small.'
      - 'The recall is much lower than the precision.'
  - id: wrong-adjective
    why:
      en: '“{wrong}” does not go with this noun in English. Use “{fix}”.'
      zh: '“{wrong}” 与这个名词搭配不当，应该用 “{fix}”。'
    patterns:
      - 'rain|snow|traffic|fog|workload|rainfall ~be ADV* [big|large] => heavy'
      - '[big|large] rain|snow|traffic|fog&HEAD => heavy'
      - 'rain|snow|traffic ~be ADV* [small|little] END|,|CONJ|SUB => light'
      - '[small] rain|snow|traffic&HEAD => light'
      - '~wind ~be ADV* [big|large] => strong'
      - '[big|large] ~wind&HEAD => strong'
      - '[heavy] ~disease|~illness|~mistake|~error|~problem&HEAD => serious'
      - '~disease|~illness|~mistake|~problem|imbalance ~be ADV* [heavy] END|,|CONJ|SUB => serious'
      - 'not ADV? [ideal|perfect] enough => good'
      - '[strong|serious] imbalanced|unbalanced => severely'
    wrong:
      - 'It misses days when the rain is very {big>heavy}.'
  - id: large-or-small
    why:
      en: 'A number or an amount is “large” or “small”. Only things themselves are “many” or “few”.'
      zh: 'number、amount 用 large 或 small 来形容；many、few 只能形容事物本身。'
    patterns:
      - 'number|amount|proportion|quantity&SUBJECT of FIRST INNER* ~be ADV* [many|much] END|,|CONJ|SUB => large'
      - 'number|amount|proportion|quantity&SUBJECT of FIRST INNER* ~be ADV* [few|little|less] END|,|CONJ|SUB => small'
      - 'number|amount|proportion|quantity&SUBJECT of FIRST INNER* ~be ADV* [more] than !NUM => larger'
      - 'number|amount|proportion|quantity&SUBJECT of FIRST INNER* ~be ADV* [fewer] than !NUM => smaller'
      - '[amount|quantity] of ADJ* NOUN* @counted&@plural => number'
      - '@plural&SUBJECT are|were ADV? too|very|so [less|little] => few'
      - '@counted&@plural&SUBJECT are ADV|much* [less] than the|@counted|ADJ => fewer'
    wrong:
      - 'The number of positive cases is very {few>small}.'
      - 'It raises a large {amount>number} of false alarms.'
  - id: performance
    why:
      en: How well a model does is its “performance”. An “effect” is what it causes.
      zh: 模型的“效果”要用 performance；effect 指它造成的影响。
    patterns:
      - '[effect] of DET? ADJ? @system _* ~be ADV* @praise|@blame|ideal => performance'
      - '@system ''s? [effect] PREP? FIRST? INNER* ~be => performance'
      - 'its|classification|prediction|detection|recognition|overall [effect] ~be => performance'
      - 'its [effect] on DET? ADJ? NOUN? ~class|~set => performance'
      - '@system ~have|~get|~achieve ADV? [a? good|bad|poor|better|excellent effect] !on => {2} performance'
      - '[expression|behave|showing] of DET? @system => performance'
    wrong:
      - 'The {effect>performance} of this model is poor.'
    right:
      - 'The effect of the threshold is small.'
  - id: wrong-verb
    why:
      en: '“{wrong}” does not go with these words in English. Use “{fix}”.'
      zh: '“{wrong}” 在这里搭配不当，应该用 “{fix}”。'
    patterns:
      - '[~do&VERB] DET|NUM|too|so|a|lot|of* ADJ* ~mistake|~error|~prediction|~decision|~choice&HEAD => {1.idiomatic-verb}'
      - '[~judge&VERB] as => {1.idiomatic-verb}'
      - '[~judge&VERB] FIRST INNER* of? FIRST? INNER* as|into => {1.idiomatic-verb}'
      - '[~misjudge&VERB] FIRST? INNER* as => {1.idiomatic-verb}'
      - '[~rise|~arise&VERB] @article|@possessive|@metric|many|false ADJ? NOUN? @level|~alarm|many|false|ADJ&!@participle => {1.idiomatic-verb}'
      - '[~rise&VERB] @metric|it => {1.idiomatic-verb}'
      - '@level&SUBJECT @modal? ADV? [~raise&VERB] END|,|to|from|CONJ|SUB|ADV => {1.intransitive-verb}'
      - '[~leak&VERB] DET|NUM|too|ADV* ADJ* NOUN* @counted|fraud|cancer|spam&HEAD => {1.idiomatic-verb}'
      - '@counted ~be [leaked] => missed'
      - '[~promote|~lift|~enlarge&VERB] DET? @metric|performance => {1.idiomatic-verb}'
      - '[~fall|~decline&VERB] the|its @level => {1.idiomatic-verb}'
      - '[~say&VERB] us|me => {1.idiomatic-verb}'
      - '[~tell&FINITE|INFINITIVE] that => {1.intransitive-verb}'
      - '[~find|~check|~catch|~detect out] DET|NUM|PRON? DET|of? DET? ADJ* NOUN* @counted|fraud|spam|cancer&HEAD&!SUBJECT => {1.finding-verb}'
      - '[~check out] => {1.finding-verb}'
      - '[~learn ADV|DET? knowledge] from => {1} {2}'
      - '[~study&VERB] from DET? ADJ? NOUN? data|~example|~sample|set => {1.idiomatic-verb}'
      - '[~take up] NUM|most|only|about|half _? _? of => {1.idiomatic-verb} up'
      - '[~occupy&VERB] ADV? @percentage|most|half => {1.idiomatic-verb} for'
      - '[~make&VERB] DET? ADJ? research => {1.research-verb}'
      - '[~make|~get|~give] a|the conclusion => {1.conclusion-verb}'
      - '[~believe&VERB] the|this|its @metric|@system END|,|alone|here|SUB => {1.idiomatic-verb}'
      - '[~bring&VERB] DET|too? DET? false => {1.idiomatic-verb}'
      - '[~lose&VERB] DET|too|NUM* sick|positive|fraud|fraudulent ~patient|~case|~sample => {1.idiomatic-verb}'
      - '[~eat|~drink] DET? ADJ? ~medicine|~drug|~pill|~medication|~antibiotic => {1.idiomatic-verb}'
      - 'we|@modal|not|TO only|just? [see] the? @metric !is|of|FINITE => look at'
      - '[~accept&VERB] DET? ADJ? treatment|~operation|surgery => {1.idiomatic-verb}'
      - '[~pay&VERB] DET? ADJ? time => {1.idiomatic-verb}'
      - '[~open&VERB] DET ADJ? NOUN? ~alarm|@system|~camera|~sensor|~machine|~light => {1.switch-verb}'
      - '[~close&VERB] DET ADJ? NOUN? ~alarm|~filter|~camera|~sensor|~machine|~light|~detector => {1.switch-verb}'
      - 'we can [know] from|that => see'
      - '[~lose its|his|her|their face] => {1} face'
      - '[~meet&VERB] DET? ADJ? ~problem|~difficulty|~error => {1.idiomatic-verb}'
      - '[~take|~make&VERB] DET? ADJ? ~effect|~impact|~influence on => {1.having-verb}'
      - '[~bring|~give|~cause&VERB] a|an ADJ? ~effect|~impact|~influence on|to => {1.having-verb}'
      - '[~make&VERB] a|an|some|more|two ADJ? ~experiment|~test|~survey|~analysis => {1.research-verb}'
      - '[~reach|~arrive] the|its|our ~requirement|~demand|~need => {1.meeting-verb}'
      - '[~improve|~enhance&VERB] the number of => {1.counting-verb}'
      - '[~borrow&VERB] money to => {1.idiomatic-verb}'
      - '[~hope&VERB] FIRST INNER* TO => {1.idiomatic-verb}'
      - '[~divide&VERB] FIRST? INNER* as => {1.idiomatic-verb}'
      - '[~think&VERB] FIRST INNER* as => {1.idiomatic-verb}'
      - '[~look&VERB] FIRST INNER* as ADJ|NOUN END|, => {1.idiomatic-verb}'
      - '[~happen] DET|NUM&!this|that|each|every|all ADJ? NOUN? ~error|~mistake|~problem => {1.idiomatic-verb}'
      - '@system|it [~appear&VERB] DET|NUM ADJ? ~error|~mistake|~problem|~alarm => {1.idiomatic-verb}'
      - '@system|it [~appear|~occur|~happen&VERB] overfitting|underfitting => {1.showing-verb}'
      - '[~happen|~occur&FINITE] a|an|NUM|many|some|several ADJ? NOUN&!@period|~time|~hour|~minute => {1.having-verb}'
      - '[~let FIRST INNER* become] ADV? ADJ => {1.idiomatic-verb} {2} {3}'
      - '[~occupy&VERB] a|the ADJ? majority|proportion|percentage|minority => {1.idiomatic-verb} for'
      - '@system|it ADV? [~study&VERB] FIRST|to|from => {1.idiomatic-verb}'
      - '@system|it ADV? [~recite&VERB] FIRST => {1.idiomatic-verb}'
      - '[~pull|~drag|~bring low] DET => {1} down'
      - '[~pull|~push high] DET => {1} up'
      - '[~learn|~study&VERB] DET|ADJ? knowledge !from => {1.knowledge-verb}'
      - '[~kill&VERB] DET|NUM? ADJ* ~email|~message|~post|~comment|~transaction&HEAD => {1.idiomatic-verb}'
      - '[~understand&VERB wrong|wrongly] => {1.idiomatic-verb}'
      - '[~speak&VERB] that => {1.idiomatic-verb}'
      - '[~join|~attend&VERB] the|an|a ADJ? ~exam|~test&HEAD => {1.idiomatic-verb}'
      - '[~suit&VERB for] => {1}'
    unless:
      - '[~do] not|n''t|@subject'
      - 'START|@wh [~do]'
      - '@wh _? _? [~do]'
      - '~be ADV? [~raise]'
      - '~be|~get ADV* [told]'
      - '@modal|TO|hard ADV? [tell]'
    wrong:
      - 'The classifier {does>makes} many mistakes.'
      - 'Many healthy people are {judged>classified} as sick.'
      - 'We can {rise>raise} the threshold.'
      - 'The model can {find out>find} most sick patients.'
      - 'It cannot {learn enough knowledge>learn enough} from 15 examples.'
    right:
      - 'We should not judge the model by accuracy alone.'
      - 'We must find out why the recall is low.'
  - id: set-phrase
    why:
      en: '“{wrong}” follows the Chinese. The English phrase is “{fix}”.'
      zh: '“{wrong}” 是中式表达，英文习惯说 “{fix}”。'
    patterns:
      - '[according to|from|on my|our opinion|view] => in {3} {4}'
      - '[from|on|for|to|by my|our opinion] => in {2} opinion'
      - '[according to me] => in my opinion'
      - '[in my|our point of view] => from {2} point of view'
      - '[in my opinion ,? i think|believe that?] => in my opinion,'
      - 'START [as for me] , => in my opinion'
      - 'START [in a|one word] , => in short'
      - 'START [in|on another|other word] => in other words'
      - '[in|at the? other|another hand|side] , => on the other hand'
      - '[on other|another hand] => on the other hand'
      - '[on the other side] , => on the other hand'
      - '[in|at the? one hand] => on the one hand'
      - '[in|at the? contrary] => on the contrary'
      - 'START [on contrary] => on the contrary'
      - 'START [at last] , => finally'
      - 'START [in all|sum up] , => in summary'
      - 'START [sum up] , => to sum up'
      - 'START [as we all know] , => as is well known'
      - 'START [as everyone|everybody knows] , => as is well known'
      - '[as the|a results] , => as a result'
      - 'START|,|;|CONJ [as the? result] , => as a result'
      - '[for examples] , => for example'
      - 'START|, [for an|the example] , => for example'
      - '[in the same time] => at the same time'
      - '[at same time] => at the same time'
      - '[in the conclusion|summary] , => in {3}'
      - '[in the general|fact|practice|reality|addition|total] ,|END => in {3}'
      - '[more and more @short&@plain] => {4.comparative} and {4.comparative}'
      - '[in the? nowadays] => nowadays'
      - '[have|has no use] END|,|for|in|CONJ => {be} useless'
      - '[have|has no meaning|sense] END|,|for|in|CONJ|here|SUB => {be} meaningless'
      - '~be [no use|meaning] END|,|for|CONJ => useless'
      - '[~have no way to] => cannot'
      - '~be [not so|very enough] => not enough'
      - '[can|could be able to] => {1}'
      - '[can|could able to] => {1}'
      - 'the|this|that [reason why? is because] => reason is that'
      - 'reason PREP|why|that _* is [because] !of => that'
      - 'reason _* is [because of] => '
      - 'reason _* is [due to] => '
      - '[the reason of why] => the reason why'
      - '[~return|~repeat|~revert back|again] => {1}'
      - '[about|approximately|around NUM or so] => {1} {2}'
      - '[NUM left and right] => about {1}'
      - '[very much] ADJ&@plain&!different|@participle END|,|CONJ|SUB => very'
      - '[almost not] FINITE|VERB => hardly'
      - '[almost cannot] => can hardly'
      - '[almost can not|n''t] => can hardly'
      - '[almost] @counted&@plural => almost all'
      - '[almost] ADJ @counted&@plural => almost all'
      - '[almost of] => almost all of'
      - '[almost the] ADJ? @counted&@plural => almost all the'
      - '[every] @indefinite => '
      - '[all not] ADJ => not all'
      - 'NOUN|@subject [very ~care] => {2} a lot'
      - 'NOUN|@subject [very @s|@base&!@auxiliary|~care|@adjective|@rarely-verb] => really {2}'
      - 'START [through|by] the confusion? matrix|table|results , we can see|find|know => from'
      - '[but however ,?] => but'
      - '[so therefore] => so'
      - 'START [such as] FIRST INNER* FINITE => for example,'
      - 'START [except] FIRST INNER* , _* also => besides'
      - '[no matter] the|DET INNER* is , => no matter what'
      - 'START [what more] , => what is more'
      - 'START [in generally|totally|finally] => {2}'
      - 'START [last but not the least] => last but not least'
      - '[twice @comparative than] => twice as {2.plain} as'
      - '[ability of generalization|generalisation] => ability to generalise'
      - 'START [generally speak] => generally speaking'
      - '[at the? most of the? time] => most of the time'
      - '[in the most] ~case|~situation => in most'
      - '[at some|a extent|degree] => to some {3}'
      - '[in some|certain extent|degree] => to some {3}'
      - '[in a? large|great extent|degree] => to a {3} {4}'
      - '[on the? other words] => in other words'
      - '[as follow|following] :|END => as follows'
      - '[each others] => each other'
      - '[in details] => in detail'
      - '[all the times] END|, => all the time'
      - '[by accidentally|mistakenly] => {2}'
      - '[every days] => every day'
      - '[everyday] END|, => every day'
      - '[with the time going|goes by?] => over time'
      - 'START [through|by calculate] , => by calculation'
      - '[has|have not|no big|large difference] END|, => {do} not differ much'
    unless:
      - '[almost] the? same|identical|equal|perfect|@descriptive'
      - '~look|~seem very like'
    wrong:
      - '{According to my opinion>In my opinion}, recall matters more.'
      - '{In the other hand>On the other hand}, the precision is low.'
      - 'The {reason is because>reason is that} the classes are imbalanced.'
      - '{Almost>Almost all} patients are healthy.'
    right:
      - 'The two scores are almost the same.'
