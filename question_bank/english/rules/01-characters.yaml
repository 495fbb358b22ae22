# Rules run in the order of their files, and of their places in a file.
rules:
  - id: full-width-punctuation
    why:
      en: Use English punctuation, with a space after it. Switch your input method to English.
      zh: 英文要用半角标点，标点后空一格。请把输入法切换到英文。
    regexes:
      - '(?<=[!-~”’）％]) *[，、] *(?![ \u3400-\u9fff]) => , '
      - '(?<=[!-~”’）％]) *。(?=\s*$) => .'
      - '(?<=[0-9])[。．](?=[0-9]) => .'
      - '(?<=[!-~”’）％]) *。 *(?=[A-Za-z“"]) => . '
      - '(?<=[!-~”’）％]) *； *(?![ \u3400-\u9fff]) => ; '
      - '(?<=[!-~”’）％]) *： *(?![ \u3400-\u9fff]) => : '
      - '(?<=[!-~”’）])？(?=\s|$) => ?'
      - '(?<=[!-~”’）])？(?=[A-Za-z]) => ? '
      - '(?<=[!-~”’）])！(?=\s|$) => .'
      - '(?<=[!-~”’）])！(?=[A-Za-z]) => . '
      - '(?<=[!-~]) *（((?:[!-~]+ ){0,5}[!-~]+)） *(?=[A-Za-z0-9=]) =>  (\1) '
      - '(?<=[!-~]) *（((?:[!-~]+ ){0,5}[!-~]+)）(?! *[A-Za-z0-9=]) =>  (\1)'
      - '(?<=[!-~]) *（(?=(?:[!-~]+ ){6}) =>  ('
      - '(?<=\d)％ => %'
      - '(?<=[!-~]) *＝ * =>  = '
      - '(?<=[!-~ ])[「『《]([!-~]+(?: [!-~]+){0,4})[」』》] => "\1"'
    wrong:
      - 'The accuracy is {70%，but>70%, but} the recall is low.'
      - 'We report {precision、recall>precision, recall} and F1.'
      - 'It misses most {cases。It>cases. It} is not {safe。>safe.}'
      - 'The {recall（33%）is>recall (33%) is} low.'
      - 'There is one {problem：the>problem: the} recall is {33％>33%}.'
    right:
      - 'The recall（召回率）is low.'
      - 'The classes are imbalanced (类别不平衡，正类很少).'
  - id: full-width-characters
    why:
      en: These are full-width characters. Type them with your input method set to English.
      zh: 这些是全角字符，请切换到英文输入法再输入。
    wrong:
      - 'The recall is {０．３３>0.33} here.'
  - id: punctuation-spacing
    why:
      en: A punctuation mark has no space before it and one space after it.
      zh: 英文标点前面不留空格，后面要空一格。
    regexes:
      - ' (?<=[a-z%] ) *([,;]) *(?=[A-Za-z]) => \1 '
      - ' (?<=[a-z%] ) *\.(?=\s*$) => .'
      - '([,;])(?:(?<=[a-z]{2}.)|(?<=[\d%].))(?=[A-Za-z][a-z]|[aI] ) => \1 '
      - '\.(?:(?<=[a-z]{3}.)|(?<=%.))(?=[A-Z][a-z]+ ) => . '
      - ' \.(?<=[a-z%]..)(?=[A-Z][a-z]+ ) => . '
    wrong:
      - 'The accuracy is {high,but>high, but} the recall is {low .>low.}'
      - 'The recall is {low.It>low. It} misses most cases.'
    right:
      - 'The counts are 5,20,10 and 65, i.e. 100 in all.'
  - id: misspelling
    why:
      en: 'The spelling is “{fix}”.'
      zh: '拼写错误，应为 “{fix}”。'
    patterns:
      - '[@misspelt] => {1.misspelt}'
      - '[can not] !only|just => cannot'
      - '[over|under fitting|fit|fits|fitted|sampling] => {1}{2}'
      - '[mis classified|classify|classifies|classification] => {1}{2}'
      - 'DET|ADJ [trade off] => trade-off'
      - 'START|, [may be] DET|@subject => maybe'
      - '[every one] FINITE => everyone'
      - 'START|, [how ever] => however'
      - 'START|, [there fore] => therefore'
    wrong:
      - 'The classes are {inbalanced>imbalanced}.'
      - 'It {can not>cannot} find them.'
      - 'This is a sign of {over fitting>overfitting}.'
  - id: spelling
    why:
      en: '“{wrong}” is misspelt. You probably mean “{fix}”.'
      zh: '“{wrong}” 拼写有误，可能应为 “{fix}”。'
    wrong:
      - 'The {precison>precision} of the {modle>model} is low.'
      - 'We moved the {threshhold>threshold}.'
    right:
      - 'The unflagged emails were rescored by XGBoost.'
      - 'The behavior is penalized, and the behaviour is penalised.'
  - id: irregular-form
    why:
      en: 'This word is irregular: its form here is “{fix}”.'
      zh: '这个词是不规则变化，这里应写作 “{fix}”。'
    patterns:
      - '[costed] => cost'
      - '[leaded] to => led'
      - '[payed] => paid'
      - '[putted] => put'
      - '~be [founded] !in|on => found'
      - '[criterions|criterias] => criteria'
      - '@single [criteria] => criterion'
      - '[criteria] is|was => criterion'
      - '@single [phenomena] => phenomenon'
      - '[peoples] => people'
      - '[childrens] => children'
      - '[gooder] => better'
      - '[badder|worser] => worse'
    wrong:
      - 'The data was {splitted>split} in two.'
      - 'Many healthy {peoples>people} are flagged.'
  - id: confused-word
    why:
      en: '“{wrong}” is a different word. Here you need “{fix}”.'
      zh: '“{wrong}” 与 “{fix}” 容易混淆，这里应该用后者。'
    patterns:
      - 'confusion [matric|metric|matrics|metrix] => matrix'
      - 'evaluation|performance [matrix] => metric'
      - '@comparative|more|less|fewer|rather [then] !FINITE|@subject|,|END => than'
      - 'more|less|fewer ADJ? NOUN? [then] NUM|@metric|false|true|that => than'
      - 'more|less ADJ [then] !FINITE|@subject|, => than'
      - 'and|, [than] @subject|FINITE => then'
      - '[it ''s] ADJ? NOUN FINITE => its'
      - '[it ''s] @metric|~performance|~prediction|own => its'
      - 'PREP [it ''s] ADJ|NOUN => its'
      - 'START|,|SUB|CONJ [it] ADJ? @metric|performance|predictions|score&!@s FINITE|on|of|for => its'
      - 'PREP [it] ADJ @metric|performance => its'
      - '[its] a|an|the|not|because => it is'
      - '[its] ADV? ADJ to|that|for => it is'
      - '[their] is|are|were|was => there'
      - 'PREP|VERB&!~be [there] @metric|~prediction|~label|~result|own|~email|~account => their'
      - 'TO|@modal|not ADV? [loose] => lose'
      - '[looses] => loses'
      - 'validation|training|test|financial [lose] => loss'
      - 'threshold ~be ADV? [lose] => loose'
      - 'TO|@modal|not|n''t ADV? [effect] DET|@metric|@object => affect'
      - 'SUBJECT|NOUN|this|@ing ADV? [effects] @article|@possessive|@metric => affects'
      - '~be [effected] by => affected'
      - 'DET|ADJ|little [affect] on|of => effect'
      - '~be [to] ADJ&!@verb|@class-name END|,|to|for|CONJ|SUB => too'
      - 'FINITE&!@takes-to|~go|~result [to] many|much|few&DET => too'
      - '[weather] DET|@subject _* FINITE _* or not => whether'
      - 'VERB&~decide|~know|~check|~tell|~show|on [weather] @article|@subject => whether'
      - 'VERB&!@modal|~do|~help|@reporting ADV? [form] @article|NUM => from'
      - 'different|far|apart|away [form] DET|that => from'
      - '[form] NUM to => from'
      - 'DET [modal] FINITE|END|,|PREP => model'
      - 'DET [mode] FINITE&!~be => model'
      - 'false [~alarm&@ing] => alarms'
      - '[flase|fales] => false'
      - '[fault|fake|wrong|error @class-name&HEAD] => false {2}'
      - '[truth|ture @class-name] => true {2}'
      - 'sick|healthy|ill|@several [patience] => patients'
      - '[costumer] => customer'
      - '[costumers] => customers'
      - '[span] ~email|filter|~message => spam'
      - '[trail] and error => trial'
      - '[principle] reason|cause|problem => principal'
      - '[manly] => mainly'
      - '[preform] => perform'
      - '[preforms] => performs'
      - '[casual] by => caused'
      - '[expect] for => except'
      - '[massages] => messages'
      - '[sever] NOUN => severe'
      - '[mayor] class|problem => major'
      - '[defeat] ~product|~part|~item => defective'
      - 'START|, [beside] , => besides'
      - '[bellow] => below'
      - '[hight] => high'
      - '[leas|lest] than => less'
      - 'the|a|its|low|high [procession|precession] => precision'
      - 'TO|@modal [except] DET => accept'
      - '@modal [of] @participle => have'
      - 'SUB|CONJ|START|, [there] ADJ? NOUN FINITE => their'
      - '[your] ADV? likely|going|not|a|an => you are'
      - '[whose] a|an|the|not => who is'
      - '[who ''s] NOUN FINITE => whose'
      - 'the|an|no|little [affect] FINITE|END => effect'
      - '~be|~get [past] to|as|on => passed'
      - '[to] ADJ&@plain&!@verb|@class-name|@noun|right to VERB => too'
      - 'some|an|the|my|good [advise] => advice'
      - '[though] the ADJ? ~filter|~system|~network END|, => through'
      - '~slip|~pass|~get|~go [though|thorough|threw] => through'
      - '@modal|~do [no] VERB => not'
      - '~case|~situation|~setting [were] FIRST INNER* FINITE => where'
      - '[dairy] ~report|~alert|~check => daily'
      - '[personal] END|FINITE => personnel'
      - 'in [contract] , => contrast'
      - '[precious] is|of|and|END => precision'
      - 'false|true [positions] => positives'
      - '[massage] FINITE|as|is => message'
      - '[trained] set|data&HEAD => training'
      - '[discuses] => discusses'
      - 'false [alarming] => alarm'
      - 'at [lest|list] NUM => least'
      - '[effect&FINITE] the|its|our => affect'
      - '~look|~be|~seem @intensifier|much [like] END|,|PREP => alike'
      - '[possibility] !FINITE|that* FINITE ADV? NUM|high|low|@comparative => probability'
      - 'high|low|predicted|output [possibility] => probability'
      - '~need|~add|~collect|~take&VERB [few] more => a few'
      - '[a little] @plural&@counted => a few'
      - 'NOUN|it|this|they [maybe] ADV? ADJ|DET|@participle !FINITE* END|,|SUB => may be'
      - '~be [no] ADV? ADJ&!@comparative|different|good|@noun|@participle END|,|PREP|TO|CONJ|SUB|enough => not'
      - 'NOUN|@subject [loose] NOUN|DET|their => lose'
      - '[excepts] => accepts'
      - '[excepted] => accepted'
      - '~be not? [quiet] ADJ|ADV => quite'
      - '[witch] FINITE|NOUN => which'
      - '@modal|to|not [no] that|whether|if|how|what|which => know'
      - '[hole] @system|~dataset|set|class|process => whole'
      - '[week] @metric|performance|at|@system => weak'
      - '~be ADV? [week] => weak'
      - '[lost] function|curve => loss'
      - '~have|was|were [lead] to => led'
      - 'TO|@modal [chose] => choose'
      - '[insure] that => ensure'
      - '[precede] to|with => proceed'
      - '[addiction] , => addition'
      - '[effective] of => effect'
      - 'more|less [economic] => economical'
      - '[sensible] to ~change|~imbalance|noise|class|~outlier|the => sensitive'
      - '[personal] is|are => personnel'
      - 'roc [curse|cure|carve] => curve'
      - '[scroll|sore] is|of => score'
      - '[radio] of => ratio'
      - 'training|imbalanced|more [date] => data'
      - 'SUBJECT|NOUN|it|this [dose] not|n''t => does'
      - '[tow] @plural|ADJ => two'
      - '~learn|~come|~suffer|~benefit|~differ|~range|~fall|~rise|~drop [form] !END|,|of => from'
      - '~prevent|~distinguish|~separate|~protect|~stop FIRST INNER* [form] @ing|FIRST => from'
      - 'training|test|validation|data [sit|sat|seat] FINITE|END|,|PREP => set'
      - 'the|a|high|low|this|its [prize] of|is => price'
      - '[than] END => then'
      - 'even [thought|through] FIRST INNER* FINITE => though'
      - '~pass|~slip|~go|~get [thought|trough] DET => through'
      - '@modal|TO [brake] DET|down => break'
      - '@modal|TO [rise] ~alarm|~question|~concern|awareness => raise'
      - '~be ADV? [save] to|for|enough => safe'
      - '@modal|TO [safe] DET|money|time|lives => save'
      - '~be ADV? [worst] than => worse'
      - 'the [worse] case|of all => worst'
      - '[lager] than|NOUN => larger'
      - '[sight|slit] ~increase|~drop|~change|~decrease|~difference|~improvement => slight'
      - '[stander|standart] deviation => standard'
      - '[simple] size => sample'
      - 'training|test|positive|negative|@several [simples] => samples'
      - '[rear] ~class|~disease|~event|~case|species => rare'
      - '~be @intensifier|so [rear] => rare'
      - '[heath] NOUN => health'
      - '[heathy] => healthy'
      - '[decease] is|are|was|END|, => disease'
      - '[deceases] FINITE|END|, => diseases'
      - '@modal|TO [decease] => decrease'
      - '[defeats] FINITE|END|,|PREP => defects'
      - 'false|fraud|an|the [alter] !DET => alert'
      - 'false|fraud|@several [alters] => alerts'
      - 'credit|debit|bank [cart] => card'
      - '[loam|lone] ~application|~applicant => loan'
      - '[sing|sigh] of overfitting|fraud|disease|bias|cancer => sign'
      - 'a|the [waist] of => waste'
      - '@modal|TO [waist] => waste'
      - 'a [peace] of => piece'
      - 'the|a|an|important|key [roll] in => role'
      - '[aloud] to => allowed'
      - '~be ADV? [quit] ADJ|ADV => quite'
      - '~be|very|too ADV? [law] END|,|CONJ => low'
      - '[law] @metric => low'
      - '[height|hi] @metric => high'
      - '~be ADV? [height] END|,|CONJ|SUB => high'
      - '[scour|scare|sore] of NUM => score'
      - 'f1 [source|scope|store|core] => score'
      - '[recoil|recalled|recalls] rate => recall'
      - '[duo|do] to the|class|a ADJ? imbalance|lack|fact|threshold => due'
      - 'of [cause] ,|FIRST&PRON => course'
      - '[weather] or not => whether'
      - '~ask|~predict|~decide|~determine|~know|~check|matter [weather] DET|@subject INNER* FINITE => whether'
      - 'the [later] is|has|was => latter'
      - '@modal|TO [adapt] DET ADJ? ~approach|~policy|~strategy END|, => adopt'
      - '[adopt] to => adapt'
      - '@modal|TO [access] the ADJ? performance|quality|risk|@metric => assess'
      - '[assess] to DET|data|NOUN => access'
      - '[imply] the @system to => apply'
      - '[rational] behind => rationale'
      - '[board] range|category => broad'
      - '[dependant] on => dependent'
      - '[compliant|compliants] from|about => complaint'
      - '[addition] ~cost|data|~test|~example|~feature|information|~check => additional'
      - '[mange] => manage'
      - '[filed] of => field'
      - '[tanning|trainning|straining] set|data => training'
      - '[raining] set|data => training'
      - 'a|the|this [medal|modal|module|motel] ~predict|~miss|~classify|~flag|~perform => model'
      - '@modal|TO [lost] DET|NOUN => lose'
      - '~cause|~suffer|financial|big|huge|heavy|a [lost] END|,|of|for|to => loss'
      - 'we|they|~be|~have|TO [spilt|spit] DET|into => split'
      - '@modal|TO [contract] the|a @person|~doctor => contact'
      - '[quiet] a|an|often|well => quite'
      - '[defiantly] => definitely'
      - '[exiting] @system|data|~method|~rule => existing'
      - 'clinical [trail] => trial'
      - '[county] the|each|how => count'
      - '[sill|stile] FINITE|ADJ => still'
      - '@modal|TO [breath] => breathe'
      - 'the|a|this [thresh hold] => threshold'
      - '[data base|bases] => data{2}'
      - '[with out] FIRST|@ing => without'
      - '[more over] , => moreover'
      - '[where as] FIRST INNER* FINITE => whereas'
      - '[out perform|performs|performed|number|numbers|weigh|weighs] DET => out{2}'
    unless:
      - 'START if !,* [then] !,* END'
      - '[effect] a|an? ADJ? change|changes|transfer|cure'
    wrong:
      - 'The recall is lower {then>than} the precision.'
      - "{It's>Its} precision is 40%."
      - 'The imbalance does not {effect>affect} the recall.'
      - 'The validation {lose>loss} rises.'
      - 'The confusion {metric>matrix} has four cells.'
      - 'The model {dose>does} not find {rear>rare} diseases.'
      - 'Recall is {worst>worse} than precision.'
    right:
      - 'If the threshold is lower then the recall rises.'
      - 'The positives form a small minority.'
      - 'They form two groups, and the later results are better.'
  - id: repeated-word
    why:
      en: A word is written twice.
      zh: 这个词重复了。
    patterns:
      - '[the the] => the'
      - '[a a] => a'
      - '[an an] => an'
      - '[of of] => of'
      - '[to to] => to'
      - '[and and] => and'
      - '[are are] => are'
      - '[for for] => for'
      - '[with with] => with'
      - '[model model] => model'
      - '[be be] => be'
    wrong:
      - 'It misses {the the>the} rare class.'
  - id: apostrophe
    why:
      en: 'An apostrophe marks an owner or a shortened word, and never a plural: “{fix}”.'
      zh: '撇号表示所属或缩写，不表示复数，应写作 “{fix}”。'
    patterns:
      - 'the|this|our [@system|~bank|~company|~hospital|~factory&@plural] ADJ? @metric|performance|goal|aim|priority|output FINITE => {1.singular}''s'
      - '@several ADJ? [NOUN&@counted ''s] FINITE|PREP|END|, => {1.plural}'
      - '[its ''] => its'
    wrong:
      - "This {models>model's} recall is low."
      - "It raises many false {alarm's>alarms}."
tables:
  # Misspellings that are real words, or too far from the word that was meant.
  misspelt: >
    inbalanced>imbalanced, inbalance>imbalance, disbalanced>imbalanced, disbalance>imbalance,
    unaccurate>inaccurate, uncorrect>incorrect, uncorrectly>incorrectly, unprecise>imprecise,
    unpossible>impossible, inreliable>unreliable, unuseful>useless, unsufficient>insufficient,
    unefficient>inefficient, uneffective>ineffective, unnormal>abnormal, insuitable>unsuitable,
    inacceptable>unacceptable, unsensitive>insensitive, unproper>improper, teh>the, hte>the,
    adn>and, nad>and, fo>of, taht>that, wich>which, alot>a lot, dont>do not, doesnt>does not,
    isnt>is not, arent>are not, cant>cannot, wont>will not, didnt>did not, shouldnt>should not,
    wasnt>was not, couldnt>could not, wouldnt>would not, thats>that is, infact>in fact,
    eventhough>even though, aswell>as well, specifity>specificity, sensitiveness>sensitivity,
    accurateness>accuracy, preciseness>precision, matrixs>matrices, recal>recall,
    predication>prediction, predications>predictions, predicated>predicted, predicates>predicts,
    predicate>predict, classifer>classifier, modle>model, mistakely>mistakenly, fastly>quickly,
    goodly>well, percents>percent, costy>costly, whats>what is, theres>there is, wether>whether,
    filer>filter, lable>label, lables>labels, miss-classified>misclassified,
    missclassified>misclassified, ture>true, loosing>losing, baised>biased, untill>until,
    wolfs>wolves, leafs>leaves, knifes>knives, thiefs>thieves, halfs>halves, lifes>lives,
    mouses>mice, foots>feet, gooses>geese, deers>deer, sheeps>sheep, aircrafts>aircraft,
    specie>species, unlegal>illegal, unregular>irregular, unrelevant>irrelevant,
    unresponsible>irresponsible, unconsistent>inconsistent, unconvenient>inconvenient,
    uncomplete>incomplete, unvalid>invalid, undirect>indirect, undependent>independent,
    unexpensive>inexpensive, unsignificant>insignificant, unadequate>inadequate,
    unappropriate>inappropriate, unperfect>imperfect, unpractical>impractical, instable>unstable,
    infair>unfair, inequal>unequal, unharmful>harmless, unmeaningful>meaningless,
    unlogical>illogical, unvisible>invisible, unactive>inactive, unability>inability,
    unstability>instability, unaccuracy>inaccuracy, unsatisfy>dissatisfy, nowdays>nowadays,
    infront>in front, atleast>at least, eachother>each other, inorder>in order, incase>in case,
    ofcourse>of course, tumer>tumour, lern>learn, wen>when, wat>what, hav>have, ned>need,
    becuse>because, ot>to, si>is, nto>not, thier>their, fraudulence>fraud, frauded>defrauded
