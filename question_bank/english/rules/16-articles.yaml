rules:
  - id: extra-article
    why:
      en: No article is used here.
      zh: 这里不用冠词。
    patterns:
      - '[the] table|figure|question|section|chapter|step|fold|epoch @digits&!@percentage !NOUN|ADJ => '
      - '[the] model|class|classifier @name&@capitalised FINITE|END|,|PREP|CONJ => '
      - 'START|,|SUB|CONJ|PREP|~miss|~find|~detect|~catch|~predict|~classify [the] most of => '
      - 'START [the] most @counted&@plural => '
      - '[the] both|each|every => '
      - '[a|an|the] @possessive|this|these|another => '
      - '~play|~pay [an|a|the] attention => '
      - '~take !FINITE* into [the|an] account !of|NOUN => '
      - '~make [a] sense => '
      - '@linking [a|an] ADV? ADJ&!@noun|@class-name|@participle|@ing|@unlisted|little|top|key END|PREP|SUB|only|to|enough => '
      - '~reach|~achieve|~have|~get [the] @percentage @metric END|, => '
      - '[a|an] many|several => '
      - '[the] @system @name&@capitalised FINITE => '
      - '[a|an] further|more training|research|work => '
      - 'START|in|than [the] english|chinese|french|spanish|japanese FINITE&is|END|,|CONJ => '
      - 'in [the] china|europe|america|asia|england|britain => '
      - 'by [the|a] hand|chance|accident|mistake END|,|CONJ|PREP&!of => '
      - 'at [the] night END|,|CONJ => '
      - 'in [the] real time => '
      - 'at [the] risk END|,|FINITE => '
      - '~have|~eat [a|the] breakfast|lunch|dinner END|,|PREP => '
      - 'START|,|SUB|CONJ [the] nature|society|overfitting|underfitting|mankind is|has|occurs|happens|means => '
      - 'in [the] society|nature END|, => '
      - 'on [the] average ,|END => '
      - 'at [the] present ,|END => '
      - 'in [the] advance END|, => '
      - '[the] most of the|them|these|those|its|our|their => '
      - 'START|VERB|PREP|SUB [the] another|some|any|no NOUN|ADJ => '
      - '~take [a|the] care|advantage|place|part of|in|END => '
      - '~lose|~gain [a] trust|confidence|weight in|END|, => '
      - '~be|~come in [the] use|contact|danger|trouble END|,|with => '
      - 'in [the] terms|spite of => '
      - 'by [the|a] email|phone|car|bus|train|post END|, => '
      - 'this|that|what|which kind|type|sort of [a|an|the] NOUN&@singular => '
      - '[a|an] @number-word&!hundred|thousand|million ADJ? @plural&HEAD => '
      - 'each|every [the] NOUN|ADJ => '
    unless:
      - 'the model|class i'
      - 'a|an ADJ PREP&to|of ADJ'
      - 'a|an constant|variable|potential|alternative|objective|given|must'
      - '~make the most'
      - '~take the place'
      - '~have the|a breakfast|lunch|dinner PREP'
    wrong:
      - 'As shown in {the Table>Table} 2, precision falls.'
      - '{The most>Most} of the alerts are wrong.'
    right:
      - 'We make the most of the data.'
      - 'It needs a much higher threshold.'
  - id: missing-the
    why:
      en: This names one particular thing, so it needs “the”.
      zh: 这里是特指，前面要加定冠词 the。
    patterns:
      - 'VERB|PREP|ADV|START [same] => the same'
      - '~have|~achieve|~give|~get|~be|with|~reach|~show [@superlative&BARE] NOUN => the {1}'
      - '~be|~have [most] ADJ NOUN&@singular&!@mass => the {1}'
      - 'one of [most|@superlative] ADJ|NOUN => the {1}'
      - 'at|in|by [end|beginning|start|cost|expense|top|bottom] of => the {1}'
      - 'in [future|past|end|long|real] world|run|END|, => the {1}'
      - 'START|,|SUB|so|but|VERB|PREP [@metric|performance|cost|size|value|quality|distribution|choice|speed|length|weight|effect|impact|importance|risk|probability|price|output|rest|shape|colour|color|age|total|percentage|majority&BARE&FIRST] of the|this|our|a|an|missing|each|these => the {1}'
      - 'START|,|SUB|CONJ [cost] of => the {1}'
      - 'START|, [on whole] , => on the whole'
      - '[most|many|some|few|several of] ADJ? NOUN? @plural|@abstract|data&HEAD&BARE => {1} of the'
      - '[all|both|none|one|each|half of] ADJ? NOUN? @plural&HEAD&BARE => {1} of the'
      - '~have|~achieve|~give|~get|~be|with|~reach|~show|~produce|~make [@superlative&BARE&FIRST] ADJ => the {1}'
      - 'VERB [@superlative&BARE&FIRST&!best|worst] ADJ|NOUN => the {1}'
      - '~be [@superlative] of|among => the {1}'
      - '~give|~get|~choose|~predict|to|in|into [wrong|right|correct&BARE] answer|class|label|folder|category => the {1}'
      - 'START the more|less|fewer|@comparative !,* , [@comparative|more|less|fewer] the|it|we => the {1}'
      - 'on [other] hand => the other'
      - '~be [only] ADJ? @countable&HEAD&@singular&BARE that|to|which => the only'
      - 'NOUN|@object [same] NOUN => the same'
      - 'FINITE|NOUN [@superlative&BARE&FIRST&!best|worst|nearest] NOUN => the {1}'
      - 'PREP|VERB|START [@system|@person|@given&@singular&FIRST] POSS => the {1}'
      - 'START|,|SUB|so|but|and [team|staff|government|public|police|firm|plant&BARE&FIRST&!staff|police] FINITE&@s|@past|@modal => the {1}'
      - 'PREP [team|government|public|firm&BARE&FIRST&HEAD] END|,|FINITE => the {1}'
      - 'at [moment] END|, => the moment'
      - 'by [time] DET|@subject => the time'
      - 'START [@comparative] the !FINITE|,* FINITE? , the @comparative|more|less|fewer => the {1}'
      - 'START|,|SUB|so|but|VERB|PREP [@measurable&BARE&FIRST&@singular] of DET|@plural|@system|ADJ => the {1}'
      - 'in|on|at [first|second|third|last|final&BARE&FIRST] round|row|column|stage|step|fold|term|week|year|month|experiment|half|attempt => the {1}'
      - 'in [morning|afternoon|evening] END|,|CONJ => the {1}'
      - 'on [internet|left|right] END|, => the {1}'
      - 'START|,|CONJ|SUB [former|latter] FINITE => the {1}'
      - 'START|,|SUB|VERB|PREP [majority|rest] of => the {1}'
      - 'START|,|SUB|VERB [area] under => the area'
      - 'START|SUB|, [choice|range&BARE&FIRST] of the|this|a|an|these => the {1}'
      - 'START|SUB|, [test|training|validation&BARE&FIRST] set|sets|split|fold&HEAD FINITE => the {1}'
    unless:
      - 'VERB|PREP&!on [other&BARE]'
      - '[test] @class-name'
      - '~have|with [length|size|cost|value|weight|probability|total] of ADV? NUM'
      - 'in|for terms|lack|loss of'
      - 'if|when|unless|once [set] to'
      - 'NOUN|VERB [result] in'
    wrong:
      - '{Model>The model} misses two thirds of the sick patients.'
      - 'It reaches 91% accuracy on {test>the test} set.'
      - 'The forest has {highest>the highest} recall.'
      - 'Raising the threshold reduces {number>the number} of false alarms.'
      - '{Most of>Most of the} patients are healthy.'
    right:
      - 'The choice of model depends on the errors per class.'
  - id: missing-a
    why:
      en: A singular countable noun cannot stand alone. It needs “a” or “an”.
      zh: 可数名词单数不能单独使用，前面要加 a 或 an。
    patterns:
      - '~have|~achieve|~reach|with|~get|~give [ADJ? @metric&BARE] of ADV? NUM => {a} {1} {2}'
      - '~be [waste] of => a waste'
      - 'there ~be [@descriptive? imbalance|balance|risk&BARE] between|that => {a} {1} {2}'
      - '~have [@descriptive effect|impact|influence&BARE] on => {a} {1} {2}'
      - 'VERB&!@ing [@fraction&@singular&!half] of => a {1}'
      - 'only [few] NOUN|ADJ|of => a few'
      - 'such [ADJ? @countable|@counted&@singular&HEAD] => {a} {1} {2}'
      - 'VERB|PREP [@descriptive&BARE&FIRST] experience|balance|impression|effect|impact|influence|chance|price|result|reputation|increase|decrease|drop|amount&HEAD&@singular => {a} {1}'
      - 'there ~be [increase|decrease|drop|rise|need|lack|mismatch|risk|chance] of|in|for|between|that => {a} {1}'
      - 'VERB|PREP [lot] of => a lot'
      - 'as [result|consequence|whole] ,|END|of => a {1}'
      - 'for [long] time => a long'
      - '~take [long] time => a long'
      - 'VERB|PREP [other&BARE&FIRST] @countable&@singular&HEAD => another'
      - 'is|was [ADJ|@participle&!@comparative|@superlative species|series] => {a} {1} {2}'
      - 'VERB|@object|NOUN [@descriptive|false sense] of => {a} {1} {2}'
      - '~have|with [length|size|cost|value|weight|probability|height|mean|total|maximum|minimum|prevalence|support|capacity&BARE&FIRST] of ADV? NUM => {a} {1}'
      - 'START|VERB|PREP|SUB [missed|wrong|late|false|incorrect&BARE&FIRST] diagnosis|infection|rejection|default|classification|cancer&HEAD => {a} {1}'
      - '~have|with|~give|~attract [@descriptive|similar|better|worse&BARE&FIRST] shape|share|history|size|chance|meaning|structure&HEAD => {a} {1}'
      - '~have|~give|~stand @object|@plural? [good|better|high|higher|small|low|lower] chance => a {1}'
      - 'NUM ADJ? @plural [day|week|month|year] END|,|SUB => a {1}'
      - 'once|twice|times [day|week|month|year] END|,|CONJ|SUB|PREP => a {1}'
      - '~make&VERB [ADJ? difference|profit|effort|decision|choice|prediction|diagnosis|comparison|guess|loss&BARE&HEAD] END|,|PREP|SUB|TO => {a} {1} {2}'
      - '~play&VERB [ADJ role|part&BARE] => {a} {1} {2}'
      - '~do&VERB [good|bad|poor|better|great|excellent job] => {a} {1} {2}'
      - '~take|~have&VERB [closer|close|quick? look] at => a {1} {2}'
      - '~cause|~suffer|~mean|is|was [direct|huge|large|big|small|heavy|serious&BARE&FIRST] loss|delay|risk|cost|failure|change|improvement|threat&HEAD&@singular => {a} {1}'
      - 'START|VERB|PREP|SUB [small|large|slight|big|sharp|tiny|sudden&BARE&FIRST] change|improvement|increase|decrease|drop|rise|fall|reduction&HEAD&@singular => {a} {1}'
      - 'START|VERB|PREP [missed&BARE&FIRST] fraud&HEAD FINITE&@s => {a} {1}'
      - 'START [@metric] of ADV? NUM ADV? FINITE => {a} {1}'
      - '~need|~get|~have|for [second&BARE&FIRST] test|opinion|examination|check|scan|look|chance|reading|review => a second'
      - 'to [large|great|certain] extent|degree => a {1}'
      - 'in [short|long] time|period END|,|of => a {1}'
      - 'VERB|PREP [couple|handful|variety&BARE] of => a {1}'
      - 'VERB|PREP|START [great] deal of => a great'
      - '~move|~delete|~block|~send|~receive|~lose|~miss|~open [important|urgent|genuine|single|suspicious&BARE&FIRST] email&HEAD => {a} {1}'
      - '~send|~issue|~give|~receive|~raise&VERB [warning&BARE&FIRST&HEAD] to|when|if|END => a warning'
      - '~make&VERB [error&BARE&FIRST&HEAD] END|,|on|in|when => an error'
      - '~count|~treat|~regard|~record|~score&VERB FIRST? INNER* as [error|mistake|miss|hit|success|failure&BARE&HEAD] END|,|SUB|CONJ => {a} {1}'
      - 'START|VERB|PREP [missed|undetected|single&BARE&FIRST] fire|fault|leak|attack|failure|crack|disease|intrusion&HEAD&@singular FINITE|END|, => {a} {1}'
      - '~cause|~suffer|~mean [large|big|huge|heavy|serious|small ADJ] loss|cost|risk|burden&HEAD&@singular => {a} {1} {2}'
      - 'NUM in [hundred|thousand|million] => a {1}'
      - 'within|for [@period|hour|minute&@singular&BARE&!time|term|winter|summer|spring|autumn|night|day] END|, => {a} {1}'
      - 'is|was ADV? [minor|major|serious|small|big|great|real&BARE&FIRST] inconvenience|nuisance|concern|risk|danger|loss|failure|success|improvement|cost|burden|worry|surprise&HEAD => {a} {1}'
      - '~draw|~build|~train|~plot|~make&VERB [NOUN? NOUN&@given&@singular&BARE&HEAD] for each|every => {a} {1} {2}'
    unless:
      - 'no|any|one|every such _ _?'
      - 'missed cancer'
      - '~become [standard]'
      - 'by [NOUN] @group|@sorting|level|size|range'
    wrong:
      - 'Accuracy is {misleading>a misleading} metric here.'
      - 'The filter blocks {large>a large} number of genuine emails.'
      - 'In screening, {false>a false} negative is dangerous.'
    right:
      - 'The model has high recall and good precision.'
  - id: general-plural
    why:
      en: 'To speak of such things in general, use the plural “{fix}”.'
      zh: '泛指一类人或事物时，可数名词要用复数 “{fix}”。'
    wrong:
      - 'The model is good at finding sick {patient>patients}.'
    right:
      - 'The model has high error on both sets, for example.'
  - id: a-or-an
    why:
      en: Use “an” before a vowel sound and “a” before a consonant sound, whatever the spelling.
      zh: '元音前用 an，辅音前用 a，以读音为准，不看拼写。'
    wrong:
      - 'This is {a>an} imbalanced dataset with {a>an} F1 score of 0.6.'
      - 'It is {an>a} useful model with {a>an} 80% recall.'
    right:
      - 'Model A is an honest model with a uniform prior.'
      - 'Both a ROC curve and an ROC curve are correct.'
  - id: capital-letter
    why:
      en: A sentence starts with a capital letter, and “I” is always a capital.
      zh: 句首字母要大写，代词 I 永远大写。
    regexes:
      - 'i(?<!\Si)(?= (?:think|would|do|believe|suggest|recommend|will|am|can)\b) => I'
      - '^(\s*)t(?=h(?:e|is|ere|ese) (?:\S+ ){3,40}\S+\.$) => \1T'
    wrong:
      - 'So {i>I} would not use it.'
      - '{the>The} recall is too low.'
    right:
      - 'recall low, precision high'
