# These are shown beside a student's answer, so `en` must be true of every matrix for which
# `when` holds, and must quote no figures.
phrases:
  # Good models
  - id: fix-performs-good
    kind: correction
    step: observe
    when: [good]
    avoid: The model performs good on both classes.
    en: The model performs well on both classes.
    also:
      - The model does well on both classes.
      - The model is good on both classes.
    zh: 模型在两类上都表现良好。
    why:
      en: A verb takes the adverb “well”, not the adjective “good”.
      zh: 修饰动词要用副词 well，不能用形容词 good。
  - id: fix-both-is
    kind: correction
    step: observe
    when: [high-precision, high-recall]
    avoid: Both precision and recall is high.
    en: Both precision and recall are high.
    also:
      - Precision and recall are both high.
      - Both the precision and the recall are high.
    zh: 精确率和召回率都很高。
    why:
      en: “Both A and B” is plural, so it takes “are”.
      zh: both A and B 是复数主语，要用 are。
  - id: fix-is-suit
    kind: correction
    step: conclude
    when: [good]
    avoid: The model is suit for finding positives with few false alarms.
    en: The model is suitable for finding positives with few false alarms.
    also:
      - The model is suited to finding positives with few false alarms.
    zh: 这个模型适合用来找出正类样本，而且误报少。
    why:
      en: “Suit” is a verb; after “is”, use the adjective “suitable”.
      zh: suit 是动词，is 后面要用形容词 suitable。
  - id: fix-can-trust
    kind: correction
    step: explain
    when: [balanced, good]
    avoid: The classes are balanced, so the accuracy can trust.
    en: The classes are balanced, so the accuracy can be trusted.
    also:
      - The classes are balanced, so we can trust the accuracy.
      - The classes are balanced, so the accuracy is reliable.
    zh: 类别是平衡的，所以准确率可信。
    why:
      en: 'The accuracy does not trust anything: use the passive “be trusted”.'
      zh: 准确率是“被相信”的，中文可以不说“被”，英文必须用被动 be trusted。
  - id: fix-even-imbalanced
    kind: correction
    step: explain
    when: [imbalanced, good]
    avoid: Even the classes are imbalanced, the model handles both well.
    en: Even though the classes are imbalanced, the model handles both well.
    also:
      - Although the classes are imbalanced, the model handles both well.
      - The classes are imbalanced, but the model handles both well.
    zh: 尽管类别不平衡，模型在两类上都处理得很好。
    why:
      en: “Even” alone cannot join two clauses; use “even though”.
      zh: even 不是连词，“尽管”要写 even though。
  - id: fix-more-higher
    kind: correction
    step: explain
    when: [above-baseline]
    avoid: The accuracy is more higher than the baseline.
    en: The accuracy is higher than the baseline.
    also:
      - The accuracy is above the baseline.
      - The accuracy exceeds the baseline.
    zh: 准确率比基线更高。
    why:
      en: “Higher” is already a comparative, so drop “more”.
      zh: higher 本身就是比较级，前面不能再加 more。

  # Balanced and imbalanced data
  - id: fix-classes-balance
    kind: correction
    step: explain
    when: [balanced]
    avoid: The two classes are balance.
    en: The two classes are balanced.
    also:
      - The classes are balanced.
    zh: 两个类别是平衡的。
    why:
      en: “Balance” is a noun or a verb; the adjective is “balanced”.
      zh: balance 是名词或动词，“平衡的”是 balanced。
  - id: fix-same-size
    kind: correction
    step: explain
    when: [balanced]
    avoid: The two classes are about same size.
    en: The two classes are about the same size.
    also:
      - The two classes are roughly the same size.
      - The two classes are of about the same size.
    zh: 两个类别的样本数大致相同。
    why:
      en: “Same” needs “the” before it.
      zh: same 前面要加 the。
  - id: fix-data-imbalance
    kind: correction
    step: explain
    when: [imbalanced]
    avoid: The dataset is imbalance.
    en: The dataset is imbalanced.
    also:
      - The dataset is unbalanced.
      - The dataset is not balanced.
      - The classes are imbalanced.
    zh: 数据集不平衡。
    why:
      en: “Imbalance” is the noun and “imbalanced” is the adjective.
      zh: imbalance 是名词，is 后面要用形容词 imbalanced。
  - id: fix-there-have
    kind: correction
    step: explain
    when: [rare-positives]
    avoid: There have far more negatives than positives.
    en: There are far more negatives than positives.
    also:
      - The dataset has far more negatives than positives.
      - There are many more negatives than positives.
    zh: 负类样本比正类样本多得多。
    why:
      en: To say that something exists, use “there is” or “there are”.
      zh: 表示存在的“有”是 there is / there are，没有 there have 这种说法。
  - id: fix-because-so
    kind: correction
    step: explain
    when: [misleading-accuracy]
    avoid: Because the classes are imbalanced, so the accuracy is misleading.
    en: Because the classes are imbalanced, the accuracy is misleading.
    also:
      - The classes are imbalanced, so the accuracy is misleading.
      - The accuracy is misleading because the classes are imbalanced.
    zh: 因为类别不平衡，所以准确率有误导性。
    why:
      en: Use “because” or “so”, never both.
      zh: 中文说“因为……所以……”，英文的 because 和 so 只能留一个。
  - id: fix-fragment
    kind: correction
    step: explain
    when: [misleading-accuracy, low-recall]
    avoid: The accuracy hides the misses. Because positives are rare.
    en: The accuracy hides the misses because positives are rare.
    also:
      - Because positives are rare, the accuracy hides the misses.
      - The accuracy hides the misses. This is because positives are rare.
    zh: 准确率掩盖了漏报，因为正类样本很少。
    why:
      en: 'A “because” clause is not a sentence: join it to the main clause.'
      zh: because 从句不能单独成句，要和主句连在一起。
  - id: fix-belong
    kind: correction
    step: explain
    when: [rare-positives]
    avoid: Most examples are belong to the negative class.
    en: Most examples belong to the negative class.
    also:
      - Most examples are in the negative class.
      - Most examples are negative.
    zh: 大多数样本属于负类。
    why:
      en: “Belong” is the verb, so it needs no “are”.
      zh: belong 本身就是动词，前面不加 be。
  - id: fix-occupy
    kind: correction
    step: explain
    when: [rare-negatives]
    avoid: Positive examples occupy most of the dataset.
    en: Positive examples make up most of the dataset.
    also:
      - Positive examples account for most of the dataset.
      - Most of the dataset is positive.
    zh: 正类样本占了数据集的大部分。
    why:
      en: A class “makes up” or “accounts for” a share; “occupy” is for space or time.
      zh: “占（比例）”是 make up 或 account for；occupy 指占据空间或时间。
  - id: fix-less-negatives
    kind: correction
    step: explain
    when: [rare-negatives]
    avoid: The negative examples are much less than the positive ones.
    en: There are far fewer negative examples than positive ones.
    also:
      - The negative examples are far fewer than the positive ones.
      - The negative examples are much fewer than the positive ones.
      - There are many fewer negative examples than positive ones.
    zh: 负类样本比正类样本少得多。
    why:
      en: Use “fewer” for things that you count, best after “there are”.
      zh: 可数名词的“更少”用 fewer，最自然的句式是 there are fewer A than B。
  - id: fix-despite-of
    kind: correction
    step: observe
    when: [rare-negatives, high-accuracy, low-specificity]
    avoid: Despite of its high accuracy, the model gets most negatives wrong.
    en: Despite its high accuracy, the model gets most negatives wrong.
    also:
      - In spite of its high accuracy, the model gets most negatives wrong.
    zh: 尽管准确率高，模型却把大多数负类样本判错了。
    why:
      en: Write “despite” or “in spite of”; “despite” takes no “of”.
      zh: despite 后面不加 of；带 of 的是 in spite of。

  # Low recall and strict thresholds
  - id: fix-although-but
    kind: correction
    step: observe
    when: [high-accuracy, low-recall]
    avoid: Although the accuracy is high, but the recall is low.
    en: Although the accuracy is high, the recall is low.
    also:
      - The accuracy is high, but the recall is low.
      - The recall is low although the accuracy is high.
    zh: 虽然准确率高，但是召回率低。
    why:
      en: Use “although” or “but”, never both.
      zh: 中文说“虽然……但是……”，英文的 although 和 but 只能留一个。
  - id: fix-looks-ok
    kind: correction
    step: observe
    when: [misleading-accuracy, low-recall]
    avoid: The accuracy looks OK, but the recall shows a serious weakness.
    en: The accuracy looks acceptable, but the recall shows a serious weakness.
    also:
      - The accuracy looks reasonable, but the recall shows a serious weakness.
      - The accuracy seems acceptable, but the recall shows a serious weakness.
    zh: 准确率看着还行，但召回率暴露了严重的问题。
    why:
      en: Write “acceptable” for the casual “OK”, and never judge a model by accuracy alone.
      zh: “还行”写 acceptable，不写口语化的 OK；评价模型也不能只看准确率。
  - id: fix-model-miss
    kind: correction
    step: observe
    when: [low-recall]
    avoid: The model miss most positive examples.
    en: The model misses most positive examples.
    also:
      - The model misses most of the positive examples.
      - The model missed most positive examples.
    zh: 模型漏掉了大多数正类样本。
    why:
      en: A singular subject takes -s or -es on a present-tense verb.
      zh: 主语是第三人称单数，一般现在时的动词要加 -s 或 -es。
  - id: fix-good-at-find
    kind: correction
    step: observe
    when: [low-recall]
    avoid: The model is not good at find positive cases.
    en: The model is not good at finding positive cases.
    also:
      - The model is poor at finding positive cases.
    zh: 模型不擅长找出正类样本。
    why:
      en: After a preposition such as “at”, a verb takes -ing.
      zh: 介词 at 后面的动词要用 -ing 形式。
  - id: fix-just-so-so
    kind: correction
    step: observe
    when: [middling-recall]
    avoid: The recall is just so-so.
    en: The recall is only moderate.
    also:
      - The recall is moderate.
      - The recall is mediocre.
    zh: 召回率一般。
    why:
      en: “So-so” is too casual for an exam; write “moderate”.
      zh: so-so 太口语化，考试中“一般”写 moderate。
  - id: fix-not-enough-high
    kind: correction
    step: conclude
    when: [middling-recall]
    avoid: If misses are costly, the recall is not enough high.
    en: If misses are costly, the recall is not high enough.
    also:
      - If misses are costly, the recall is too low.
    zh: 如果漏报的代价高，这个召回率就不够高。
    why:
      en: “Enough” follows an adjective.
      zh: enough 要放在形容词后面：high enough。
  - id: fix-threshold-strict
    kind: correction
    step: explain
    when: [strict]
    avoid: The threshold seems strict, it causes more misses than false alarms.
    en: The threshold seems strict, so it causes more misses than false alarms.
    also:
      - The threshold seems strict; it causes more misses than false alarms.
      - The threshold seems strict, which causes more misses than false alarms.
      - The threshold seems strict and causes more misses than false alarms.
    zh: 阈值看来偏严，导致漏报多于误报。
    why:
      en: 'A comma cannot join two sentences: add a linking word or a full stop.'
      zh: 英文不能“一逗到底”：两个完整的句子之间要用连词、分号或句号。
  - id: fix-should-to
    kind: correction
    step: conclude
    when: [strict]
    avoid: We should to lower the threshold if misses are costly.
    en: We should lower the threshold if misses are costly.
    also:
      - If misses are costly, we should lower the threshold.
      - We ought to lower the threshold if misses are costly.
    zh: 如果漏报的代价高，就应该降低阈值。
    why:
      en: After “should”, use the bare verb with no “to”.
      zh: 情态动词 should 后面直接接动词原形，不加 to。
  - id: fix-on-the-contrary
    kind: correction
    step: observe
    when: [high-precision, low-recall]
    avoid: The precision is high. On the contrary, the recall is low.
    en: The precision is high. In contrast, the recall is low.
    also:
      - The precision is high. However, the recall is low.
      - The precision is high, but the recall is low.
      - The precision is high. By contrast, the recall is low.
    zh: 精确率高，相比之下，召回率低。
    why:
      en: “On the contrary” denies what was just said; “in contrast” compares two facts.
      zh: on the contrary 用来否定前一句；对比两个事实要用 in contrast。
  - id: fix-lead-to-clause
    kind: correction
    step: explain
    when: [rare-positives, high-specificity, low-recall]
    avoid: The imbalance may lead to the model ignores many positives.
    en: The imbalance may lead to the model ignoring many positives.
    also:
      - The imbalance may lead the model to ignore many positives.
      - The imbalance may cause the model to ignore many positives.
    zh: 类别不平衡可能导致模型忽视许多正类样本。
    why:
      en: “Lead to” takes a noun or an -ing form, not a clause.
      zh: lead to 的 to 是介词，后面接名词或 -ing 形式，不能接句子。

  # Models that never predict the positive class
  - id: fix-cannot-found
    kind: correction
    step: observe
    when: [zero-recall]
    avoid: The model cannot found any positive examples.
    en: The model cannot find any positive examples.
    also:
      - The model does not find any positive examples.
      - The model finds no positive examples.
    zh: 模型一个正类样本也找不出来。
    why:
      en: After “can” or “cannot”, use the bare verb.
      zh: can / cannot 后面用动词原形 find。
  - id: fix-always-predict
    kind: correction
    step: explain
    when: [never-positive]
    avoid: The model is always predict the negative class.
    en: The model always predicts the negative class.
    also:
      - The model is always predicting the negative class.
    zh: 模型总是预测为负类。
    why:
      en: “Predict” is the verb, so drop “is” and add -s.
      zh: “总是”的“是”不用译出来：去掉 is，动词用 predicts。
  - id: fix-no-use
    kind: correction
    step: conclude
    when: [never-positive, zero-recall]
    avoid: The model is no useful for finding positives.
    en: The model is not useful for finding positives.
    also:
      - The model is useless for finding positives.
      - The model is of no use for finding positives.
    zh: 这个模型对找出正类样本没有用。
    why:
      en: Negate “useful” with “not”; “no” goes before a noun, as in “of no use”.
      zh: 否定形容词 useful 用 not；no 用在名词前，如 of no use。

  # False alarms and lax thresholds
  - id: fix-all-the-positive
    kind: correction
    step: observe
    when: [perfect-recall]
    avoid: The model catches all of the positive.
    en: The model catches all of the positives.
    also:
      - The model catches all of the positive examples.
      - The model catches all the positives.
      - The model catches all of the positive instances.
      - The model catches all of the positive cases.
    zh: 模型找出了全部正类样本。
    why:
      en: 'Write the plural “positives”, or add a noun: “positive examples”.'
      zh: 指多个正类样本时，要用复数 positives，或补上名词：positive examples。
  - id: fix-find-out
    kind: correction
    step: observe
    when: [high-recall]
    avoid: The model finds out most of the positive cases.
    en: The model finds most of the positive cases.
    also:
      - The model identifies most of the positive cases.
      - The model detects most of the positive cases.
    zh: 模型找出了大多数正类样本。
    why:
      en: You “find out” a fact, but “find” or “detect” a case.
      zh: find out 是“查明（事实）”；“找出（样本）”用 find、detect 或 identify。
  - id: fix-predict-to
    kind: correction
    step: explain
    when: [mostly-positive]
    avoid: The model classifies most examples to positive.
    en: The model classifies most examples as positive.
    also:
      - The model predicts most examples as positive.
      - The model labels most examples as positive.
    zh: 模型把大多数样本都判为正类。
    why:
      en: The pattern is “classify A as B”.
      zh: “把 A 判为 B”是 classify A as B，介词用 as。
  - id: fix-too-much
    kind: correction
    step: observe
    when: [low-specificity]
    avoid: The model raises too much false alarms.
    en: The model raises too many false alarms.
    also:
      - The model produces too many false alarms.
    zh: 模型的误报太多。
    why:
      en: Alarms can be counted, so use “many”.
      zh: alarm 是可数名词，“太多”要用 too many。
  - id: fix-threshold-loose
    kind: correction
    step: explain
    when: [lax]
    avoid: The threshold maybe too low.
    en: The threshold may be too low.
    also:
      - The threshold might be too low.
      - Maybe the threshold is too low.
      - The threshold is perhaps too low.
    zh: 阈值可能太低了。
    why:
      en: “Maybe” is an adverb; the sentence needs the verb “may be”.
      zh: maybe 是副词，不能作谓语；这里要分开写成 may be。
  - id: fix-rise-threshold
    kind: correction
    step: conclude
    when: [lax, low-specificity]
    avoid: To reduce false alarms, we should rise the threshold.
    en: To reduce false alarms, we should raise the threshold.
    also:
      - To reduce false alarms, we should increase the threshold.
    zh: 为了减少误报，应该提高阈值。
    why:
      en: A value “rises” by itself; we “raise” it.
      zh: rise 是“上升”，不带宾语；“提高某物”用 raise。
  - id: fix-most-of
    kind: correction
    step: observe
    when: [low-precision]
    avoid: Most of positive predictions are wrong.
    en: Most of the positive predictions are wrong.
    also:
      - Most positive predictions are wrong.
      - Most of its positive predictions are wrong.
    zh: 判为正类的预测大多是错的。
    why:
      en: Write “most predictions” or “most of the predictions”.
      zh: 要么写 most + 名词，要么写 most of the + 名词。
  - id: fix-missing-be
    kind: correction
    step: observe
    when: [high-recall, low-precision]
    avoid: The model able to find most positives, but its precision is low.
    en: The model is able to find most positives, but its precision is low.
    also:
      - The model can find most positives, but its precision is low.
    zh: 模型能找出大多数正类样本，但精确率低。
    why:
      en: “Able” is an adjective, so it needs “is” before it.
      zh: able 是形容词；英文的形容词不能直接作谓语，前面要加 be 动词。
  - id: fix-many-false-positive
    kind: correction
    step: observe
    when: [low-precision]
    avoid: The low precision means many false positive.
    en: The low precision means many false positives.
    also:
      - The low precision means that there are many false positives.
      - The low precision means many false alarms.
    zh: 精确率低意味着假阳性很多。
    why:
      en: After “many”, a noun is plural.
      zh: many 后面的可数名词要用复数。
  - id: fix-exist
    kind: correction
    step: observe
    when: [middling-precision]
    avoid: The model still exists some false alarms.
    en: The model still raises some false alarms.
    also:
      - The model still produces some false alarms.
      - The model still has some false alarms.
      - There are still some false alarms.
    zh: 模型仍然存在一些误报。
    why:
      en: '“Exist” takes no object: a model “raises” or “produces” false alarms.'
      zh: exist 不能带宾语，“存在误报”要说 raise false alarms 或 there are false alarms。

  # Baselines, guessing and costs
  - id: fix-lower-then
    kind: correction
    step: explain
    when: [below-baseline]
    avoid: The accuracy is even lower then the baseline.
    en: The accuracy is even lower than the baseline.
    also:
      - The accuracy is lower than the baseline.
      - The accuracy is even below the baseline.
    zh: 准确率甚至比基线还低。
    why:
      en: A comparison takes “than”; “then” is about time.
      zh: 比较用 than；then 的意思是“然后”。
  - id: fix-same-with
    kind: correction
    step: explain
    when: [at-baseline]
    avoid: The accuracy is the same with the baseline.
    en: The accuracy is the same as the baseline.
    also:
      - The accuracy equals the baseline.
      - The accuracy is equal to the baseline.
    zh: 准确率和基线相同。
    why:
      en: The pattern is “the same as”.
      zh: “和……相同”是 the same as，不用 with。
  - id: fix-a-little-high
    kind: correction
    step: explain
    when: [near-baseline]
    avoid: The accuracy is only a little high than the baseline.
    en: The accuracy is only a little higher than the baseline.
    also:
      - The accuracy is only slightly higher than the baseline.
      - The accuracy is only slightly above the baseline.
    zh: 准确率只比基线高一点。
    why:
      en: “Than” needs a comparative such as “higher”.
      zh: 有 than 就要用比较级 higher。
  - id: fix-random-guess
    kind: correction
    step: observe
    when: [balanced, no-skill]
    avoid: The model is no better than guess randomly.
    en: The model is no better than guessing randomly.
    also:
      - The model is no better than random guessing.
      - The model is no better than a random guess.
    zh: 这个模型并不比随机猜测强。
    why:
      en: To compare the model with an action, use the -ing form.
      zh: 把动作当作比较的对象，要用动名词 guessing。
  - id: fix-be-use
    kind: correction
    step: conclude
    when: [balanced, no-skill]
    avoid: The model does not beat guessing, so it should not be use.
    en: The model does not beat guessing, so it should not be used.
    also:
      - The model does not beat guessing, so we should not use it.
    zh: 模型不比瞎猜强，所以不应使用。
    why:
      en: 'The passive is “be” with a past participle: “be used”.'
      zh: 被动语态是 be + 过去分词：be used。
  - id: fix-is-ok
    kind: correction
    step: conclude
    when: [good]
    avoid: If the goal is to find most positives, the model is OK.
    en: If the goal is to find most positives, the model is suitable.
    also:
      - If the goal is to find most positives, the model is acceptable.
      - If the goal is to find most positives, the model is adequate.
      - If the goal is to find most positives, the model performs well.
    zh: 如果目标是找出大多数正类样本，这个模型是合适的。
    why:
      en: “OK” is too casual for an exam; write “suitable” or “acceptable”.
      zh: OK 太口语化，考试中写 suitable 或 acceptable。
  - id: fix-cost-expensive
    kind: correction
    step: conclude
    when: [misses-costly]
    avoid: The cost of a miss is more expensive than that of a false alarm.
    en: The cost of a miss is higher than that of a false alarm.
    also:
      - A miss is more expensive than a false alarm.
      - A miss costs more than a false alarm.
      - The cost of a miss is greater than that of a false alarm.
    zh: 漏报的代价比误报高。
    why:
      en: A cost is “high” or “low”; it is the error that is “expensive”.
      zh: cost 只能说 high 或 low；expensive 用来形容错误本身。
  - id: fix-care-about
    kind: correction
    step: conclude
    when: [alarms-costly]
    avoid: False alarms cost more here, so we should care the precision.
    en: False alarms cost more here, so we should care about the precision.
    also:
      - False alarms cost more here, so we should care about precision.
      - False alarms cost more here, so we should focus on the precision.
    zh: 这里误报的代价更高，所以应当关注精确率。
    why:
      en: “Care” needs “about” before its object.
      zh: “在意、关注”是 care about，about 不能省。

  # True of any matrix
  - id: fix-missing-article
    kind: correction
    avoid: Confusion matrix shows which errors model makes.
    en: The confusion matrix shows which errors the model makes.
    also:
      - A confusion matrix shows which errors a model makes.
      - A confusion matrix shows which errors the model makes.
    zh: 混淆矩阵显示模型犯了哪些错误。
    why:
      en: A singular countable noun needs “a” or “the”.
      zh: 单数可数名词不能单独出现，前面要有 a 或 the。
  - id: fix-correct-rate
    kind: correction
    step: state
    avoid: The correct rate is the share of predictions that are right.
    en: The accuracy is the share of predictions that are right.
    also:
      - Accuracy is the share of predictions that are right.
    zh: 正确率是预测正确的比例。
    why:
      en: The metric is called “accuracy”; “correct rate” is a word-for-word translation.
      zh: “正确率”就是 accuracy，不要逐字译成 correct rate。
  - id: fix-precise-noun
    kind: correction
    step: state
    avoid: We should report both the precise and the recall.
    en: We should report both the precision and the recall.
    also:
      - We should report both precision and recall.
    zh: 精确率和召回率都应当写出来。
    why:
      en: “Precise” is an adjective; the metric is the noun “precision”.
      zh: precise 是形容词，指标的名称是名词 precision。
  - id: fix-equals-to
    kind: correction
    step: state
    avoid: Recall equals to TP divided by the number of actual positives.
    en: Recall equals TP divided by the number of actual positives.
    also:
      - Recall is equal to TP divided by the number of actual positives.
      - Recall is TP divided by the number of actual positives.
    zh: 召回率等于 TP 除以实际的正类样本数。
    why:
      en: Write “equals” or “is equal to”, not a mixture.
      zh: “等于”是 equals 或 is equal to，两种写法不能混用。
  - id: fix-informations
    kind: correction
    avoid: Accuracy alone does not give enough informations.
    en: Accuracy alone does not give enough information.
    also:
      - Accuracy alone does not provide enough information.
    zh: 只看准确率，得到的信息不够。
    why:
      en: “Information” is uncountable, so it has no plural.
      zh: information 是不可数名词，不能加 -s。
  - id: fix-not-mean
    kind: correction
    step: explain
    avoid: High accuracy not means that a model is good.
    en: High accuracy does not mean that a model is good.
    also:
      - High accuracy does not necessarily mean that a model is good.
      - High accuracy does not mean a model is good.
    zh: 准确率高，并不意味着模型就好。
    why:
      en: Negate an ordinary verb with “does not” and the bare verb.
      zh: 否定实义动词要借助 do / does：does not mean。
  - id: fix-is-depend
    kind: correction
    step: conclude
    avoid: The best threshold is depend on the cost of each error.
    en: The best threshold depends on the cost of each error.
    also:
      - The best threshold is dependent on the cost of each error.
    zh: 最佳阈值取决于每种错误的代价。
    why:
      en: “Depend” is a verb, so drop “is” and add -s.
      zh: depend 是动词，前面不加 is；主语是单数，要写 depends。
  - id: fix-effect-affect
    kind: correction
    step: explain
    avoid: Class imbalance can effect the precision.
    en: Class imbalance can affect the precision.
    also:
      - Class imbalance can have an effect on the precision.
      - Class imbalance can influence the precision.
    zh: 类别不平衡可能影响精确率。
    why:
      en: To influence something is to “affect” it; the noun is “effect”.
      zh: “影响”作动词是 affect，作名词才是 effect。
  - id: fix-opinion-twice
    kind: correction
    step: conclude
    avoid: In my opinion, I think the choice of metric depends on the goal.
    en: In my opinion, the choice of metric depends on the goal.
    also:
      - I think the choice of metric depends on the goal.
      - The choice of metric depends on the goal.
    zh: 我认为指标的选择取决于目标。
    why:
      en: “In my opinion” and “I think” say the same thing; keep one at most.
      zh: in my opinion 和 I think 意思重复，最多留一个。
  - id: fix-each-classes
    kind: correction
    avoid: The macro average gives each classes the same weight.
    en: The macro average gives each class the same weight.
    also:
      - The macro average gives all classes the same weight.
      - The macro average gives every class the same weight.
    zh: 宏平均给每个类别相同的权重。
    why:
      en: “Each” and “every” take a singular noun.
      zh: each 和 every 后面接单数名词。
  - id: fix-train-set
    kind: correction
    avoid: We should not evaluate a model in its training datas.
    en: We should not evaluate a model on its training data.
    also:
      - We should not evaluate a model on its training set.
      - A model should not be evaluated on its training data.
    zh: 不应该用训练数据来评估模型。
    why:
      en: A model is evaluated “on” data, and “data” never takes -s.
      zh: “在数据上评估”用介词 on；data 不能加 -s。
