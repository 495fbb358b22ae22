# A Chinese thought and its exam English. One that describes a particular model has a `when`.
phrases:
  # The matrix and its metrics
  - id: say-diagonal
    kind: thought
    zh: 对角线上是预测正确的样本。
    en: The correct predictions lie on the diagonal.
    also:
      - The correct predictions are on the diagonal.
      - The diagonal shows the correct predictions.
      - The diagonal contains the correct predictions.
    why:
      en: Cells are “on the diagonal” or “off the diagonal”.
      zh: “在对角线上”是 on the diagonal，“不在对角线上”是 off the diagonal。
  - id: say-type-one
    kind: thought
    zh: 假阳性也叫第一类错误。
    en: A false positive is also called a Type I error.
    also:
      - A false positive is also known as a Type I error.
      - False positives are also called Type I errors.
      - A false positive is also called a Type 1 error.
    why:
      en: “Is also called” introduces a second name, with no “as”.
      zh: “也叫”是 is also called 或 is also known as；called 后面不加 as。
  - id: say-type-two
    kind: thought
    zh: 假阴性就是被模型漏掉的正类样本。
    en: A false negative is a positive example that the model misses.
    also:
      - A false negative is a positive that the model misses.
      - A false negative is a positive example missed by the model.
      - False negatives are positive examples that the model misses.
    why:
      en: Define a term with “A … is a … that …”.
      zh: 下定义用 A … is a … that …；中文放在前面的长定语，英文要移到名词后面。
  - id: say-accuracy-means
    kind: thought
    zh: 准确率是预测正确的样本所占的比例。
    en: Accuracy is the proportion of examples that are classified correctly.
    also:
      - Accuracy is the proportion of correct predictions.
      - Accuracy is the proportion of predictions that are correct.
      - Accuracy is the fraction of examples that are classified correctly.
    why:
      en: “The proportion of … that …” names the denominator first.
      zh: the proportion of A that B：A 是分母，其中满足 B 的是分子。
  - id: say-precision-means
    kind: thought
    zh: 精确率衡量正类预测中有多少是对的。
    en: Precision measures how many of the positive predictions are correct.
    also:
      - Precision measures how many positive predictions are correct.
      - Precision measures the proportion of positive predictions that are correct.
      - Precision is the proportion of positive predictions that are correct.
    why:
      en: “Measures” says what a metric is for.
      zh: 说明一个指标“衡量”什么，用动词 measure。
  - id: say-recall-means
    kind: thought
    zh: 召回率衡量实际的正类样本中有多少被找了出来。
    en: Recall measures how many of the actual positives are found.
    also:
      - Recall measures how many actual positives are found.
      - Recall measures the proportion of actual positives that are found.
      - Recall is the proportion of actual positives that the model finds.
    why:
      en: Write “actual positives”, because “true positives” means TP alone.
      zh: “实际的正类样本”写 actual positives；true positives 只指 TP，不含 FN。
  - id: say-specificity-means
    kind: thought
    zh: 特异度就是负类的召回率。
    en: Specificity is the recall of the negative class.
    also:
      - Specificity is the recall for the negative class.
      - Specificity is the recall on the negative class.
      - Specificity is simply the recall of the negative class.
    why:
      en: 'Name a class with “the”: “the negative class”.'
      zh: “负类”“正类”前面要加 the：the negative class。
  - id: say-working
    kind: thought
    step: state
    zh: 准确率等于正确预测数除以样本总数。
    en: Accuracy is the number of correct predictions divided by the total number of examples.
    also:
      - Accuracy equals the number of correct predictions divided by the total number of examples.
      - Accuracy is the number of correct predictions divided by the total.
      - Accuracy is the number of correct predictions divided by the total number of samples.
    why:
      en: A / B is read “A divided by B”.
      zh: “A 除以 B”是 A divided by B。
  - id: say-undefined
    kind: thought
    step: state
    when: [never-positive]
    zh: 没有正类预测，所以精确率没有定义。
    en: There are no positive predictions, so the precision is undefined.
    also:
      - The precision is undefined because there are no positive predictions.
      - There are no positive predictions, so precision is undefined.
      - Since there are no positive predictions, the precision is undefined.
    why:
      en: A value of 0/0 is “undefined”.
      zh: 0/0 的结果说 undefined，不说 no definition。
  - id: say-f1-combines
    kind: thought
    zh: F1 用一个数概括了精确率和召回率。
    en: F1 summarises precision and recall in a single number.
    also:
      - F1 summarises precision and recall in one number.
      - F1 summarizes precision and recall in a single number.
      - The F1 score summarises precision and recall in a single number.
      - F1 combines precision and recall into a single number.
    why:
      en: “A single” stresses that one number does the work of two.
      zh: “概括”是 summarise；a single 强调“只用一个”。
  - id: say-f1-harmonic
    kind: thought
    zh: F1 是调和平均数，所以更靠近较小的那个值。
    en: F1 is a harmonic mean, so it is closer to the smaller value.
    also:
      - F1 is a harmonic mean, so it is closer to the lower value.
      - F1 is the harmonic mean, so it is closer to the smaller value.
      - Because F1 is a harmonic mean, it is closer to the smaller value.
    why:
      en: “Harmonic mean” contrasts with the everyday “arithmetic mean”.
      zh: 调和平均数是 harmonic mean，算术平均数是 arithmetic mean。
  - id: say-f1-when
    kind: thought
    step: conclude
    zh: 精确率和召回率同样重要时，就用 F1。
    en: Use F1 when precision and recall are equally important.
    also:
      - Use F1 when precision and recall matter equally.
      - When precision and recall are equally important, use F1.
      - We use F1 when precision and recall are equally important.
    why:
      en: “Equally important” takes the adverb “equally”.
      zh: “同样重要”是 equally important，不是 same important。

  # Judging a model
  - id: say-accuracy-not-enough
    kind: thought
    step: explain
    zh: 准确率高，模型不一定就好。
    en: High accuracy does not necessarily mean that the model is good.
    also:
      - High accuracy does not necessarily mean a good model.
      - High accuracy does not always mean that the model is good.
      - A model with high accuracy is not necessarily good.
      - High accuracy does not guarantee a good model.
    why:
      en: “Not necessarily” denies a rule without claiming its opposite.
      zh: “不一定”是 not necessarily；must not 的意思是“不许”。
  - id: say-imbalance-misleads
    kind: thought
    step: explain
    zh: 类别不平衡时，准确率可能有误导性。
    en: Accuracy can be misleading when the classes are imbalanced.
    also:
      - When the classes are imbalanced, accuracy can be misleading.
      - Accuracy may be misleading when the classes are imbalanced.
      - When the classes are imbalanced, accuracy may be misleading.
      - Accuracy can be misleading on imbalanced data.
    why:
      en: A “misleading” figure is correct but gives the wrong impression.
      zh: misleading 指数字本身没错，却容易让人得出错误的结论。
  - id: say-majority-only
    kind: thought
    step: explain
    when: [never-positive, rare-positives]
    zh: 模型不过是每次都预测多数类。
    en: The model just predicts the majority class every time.
    also:
      - The model always predicts the majority class.
      - The model just always predicts the majority class.
      - The model only ever predicts the majority class.
      - The model only predicts the majority class.
    why:
      en: The larger class is “the majority class”, and the smaller “the minority class”.
      zh: 多数类是 the majority class，少数类是 the minority class。
  - id: say-nearly-all-positive
    kind: thought
    step: explain
    when: [mostly-positive]
    zh: 模型把绝大多数样本都判成了正类。
    en: The model classifies the vast majority of examples as positive.
    also:
      - The model predicts the vast majority of examples as positive.
      - The model classifies most examples as positive.
      - The model labels nearly all examples as positive.
      - The model classifies almost all examples as positive.
    why:
      en: The pattern is “classify A as B”.
      zh: “把 A 判成 B”是 classify A as B。
  - id: say-many-alarms
    kind: thought
    step: observe
    when: [high-recall, low-precision]
    zh: 召回率高而精确率低，说明漏报少、误报多。
    en: High recall and low precision mean few misses but many false alarms.
    also:
      - High recall and low precision indicate few misses but many false alarms.
      - High recall but low precision means few misses and many false alarms.
      - High recall and low precision mean few false negatives but many false positives.
    why:
      en: “Few” means “not many”, while “a few” means “some”.
      zh: few 表示“很少”，a few 表示“有一些”，这里要用 few。
  - id: say-recall-at-a-cost
    kind: thought
    step: observe
    when: [lax, low-specificity]
    zh: 召回率高是用大量误报换来的。
    en: The high recall comes at the cost of many false alarms.
    also:
      - The high recall comes at the expense of many false alarms.
      - The high recall comes at the expense of many false positives.
      - The high recall is achieved at the cost of many false alarms.
    why:
      en: “Come at the cost of” names what is given up for a gain.
      zh: “用……换来”是 come at the cost of。
  - id: say-minority-poor
    kind: thought
    step: observe
    when: [rare-positives, low-recall]
    zh: 模型在少数类上表现很差。
    en: The model performs poorly on the minority class.
    also:
      - The model performs badly on the minority class.
      - The model does poorly on the minority class.
      - The model's performance on the minority class is poor.
    why:
      en: A model “performs well” or “performs poorly” on a class.
      zh: “在……上表现好／差”是 perform well / poorly on。
  - id: say-baseline
    kind: thought
    step: explain
    zh: 应当把准确率和多数类基线作比较。
    en: The accuracy should be compared with the majority-class baseline.
    also:
      - We should compare the accuracy with the majority-class baseline.
      - The accuracy should be compared to the majority-class baseline.
      - We should compare the accuracy to the majority-class baseline.
    why:
      en: The passive “should be compared with” needs no subject such as “we”.
      zh: 中文没有主语的句子，英文常用被动：should be compared with。
  - id: say-guessing
    kind: thought
    step: observe
    when: [balanced, no-skill]
    zh: 这个模型并不比随机猜测强。
    en: The model is no better than random guessing.
    also:
      - This model is no better than random guessing.
      - The model is no better than chance.
      - The model does not perform better than random guessing.
    why:
      en: “No better than” means “as bad as, or worse”.
      zh: no better than 表示“并不比……强”。
  - id: say-look-further
    kind: thought
    step: conclude
    zh: 除了准确率，还应当检查精确率和召回率。
    en: We should check precision and recall as well as accuracy.
    also:
      - In addition to accuracy, we should check precision and recall.
      - Besides accuracy, we should also check precision and recall.
      - In addition to accuracy, we should also check precision and recall.
    why:
      en: “As well as” adds something, while “except” leaves it out.
      zh: “除了……还……”用 as well as 或 in addition to；except 表示“把……排除在外”。

  # Costs
  - id: say-miss-costs-more
    kind: thought
    step: conclude
    when: [misses-costly]
    zh: 漏报的代价比误报高。
    en: A miss costs more than a false alarm.
    also:
      - A false negative costs more than a false positive.
      - A miss is more costly than a false alarm.
      - False negatives are more costly than false positives.
      - Misses cost more than false alarms.
    why:
      en: “Cost” works as a verb, which keeps the sentence short.
      zh: cost 可以直接作动词：A costs more than B。
  - id: say-recall-first
    kind: thought
    step: conclude
    zh: 如果漏报很危险，就应优先考虑召回率。
    en: If misses are dangerous, we should prioritise recall.
    also:
      - If misses are dangerous, we should prioritize recall.
      - If false negatives are dangerous, we should prioritise recall.
      - If misses are dangerous, recall should be the priority.
      - We should prioritise recall if misses are dangerous.
    why:
      en: “Prioritise” takes its object directly.
      zh: “优先考虑”用一个动词 prioritise 就够了，后面直接接宾语。
  - id: say-precision-first
    kind: thought
    step: conclude
    zh: 误报代价高时，精确率更重要。
    en: Precision matters more when false alarms are costly.
    also:
      - When false alarms are costly, precision matters more.
      - When false alarms are costly, precision is more important.
      - Precision is more important when false positives are costly.
    why:
      en: “Matter” means “be important”; “costly” is an adjective.
      zh: matter 作动词表示“重要”；costly 是形容词，表示“代价高的”。
  - id: say-depends
    kind: thought
    step: conclude
    zh: 哪个模型更好，取决于每种错误的代价。
    en: Which model is better depends on the cost of each error.
    also:
      - Which model is better depends on the cost of each type of error.
      - Which model is better depends on the cost of each kind of error.
      - The better model depends on what each error costs.
    why:
      en: “Depend on” ties a verdict to its condition.
      zh: “取决于”是 depend on；从句作主语时，动词用单数 depends。
  - id: say-lowest-cost
    kind: thought
    step: conclude
    zh: 应当选择总代价最低的模型。
    en: We should choose the model with the lowest total cost.
    also:
      - We should select the model with the lowest total cost.
      - The model with the lowest total cost should be chosen.
      - We should choose the model that has the lowest total cost.
    why:
      en: “With the lowest …” picks one model out of several.
      zh: “……最低的模型”是 the model with the lowest …。
  - id: say-second-test
    kind: thought
    step: conclude
    zh: 误报可以通过复查来排除。
    en: False alarms can be ruled out by a second test.
    also:
      - A second test can rule out false alarms.
      - False positives can be ruled out by a second test.
      - False alarms can be ruled out by a follow-up test.
      - False alarms can be ruled out by a second check.
    why:
      en: To “rule out” something is to show that it is not the case.
      zh: “排除”是 rule out。

  # Thresholds and ROC curves
  - id: say-trade-off
    kind: thought
    step: explain
    zh: 精确率和召回率之间通常需要权衡。
    en: There is usually a trade-off between precision and recall.
    also:
      - There is often a trade-off between precision and recall.
      - There is usually a tradeoff between precision and recall.
      - Precision and recall usually have to be traded off against each other.
    why:
      en: “A trade-off between A and B” means that gaining one tends to lose the other.
      zh: “此消彼长，需要权衡”是 a trade-off between A and B。
  - id: say-lower-threshold
    kind: thought
    step: explain
    zh: 降低阈值不会使召回率下降。
    en: Lowering the threshold cannot reduce recall.
    also:
      - Lowering the threshold does not reduce recall.
      - Lowering the threshold never reduces recall.
      - Lowering the threshold cannot decrease recall.
      - Lowering the threshold will not reduce recall.
    why:
      en: 'An action as the subject takes -ing: “Lowering …”.'
      zh: 动作作主语要用动名词：Lowering the threshold。
  - id: say-raise-threshold
    kind: thought
    step: explain
    zh: 提高阈值通常会提高精确率。
    en: Raising the threshold usually increases precision.
    also:
      - Raising the threshold usually improves precision.
      - Increasing the threshold usually increases precision.
      - A higher threshold usually gives higher precision.
      - Raising the threshold tends to increase precision.
    why:
      en: 'Keep “usually”: precision can fall when the threshold rises.'
      zh: usually 不能省：阈值提高时，精确率也有可能下降。
  - id: say-too-strict
    kind: thought
    step: explain
    when: [strict, low-recall]
    zh: 阈值看来太严了。
    en: The threshold appears to be too strict.
    also:
      - The threshold seems too strict.
      - The threshold seems to be too strict.
      - The threshold appears to be too high.
      - The threshold seems too high.
    why:
      en: '“Appears to be” marks an inference: the matrix does not show the threshold.'
      zh: 矩阵里看不到阈值，只能推断，所以用 appears to be。
  - id: say-roc-plots
    kind: thought
    zh: ROC 曲线以真阳性率为纵轴、假阳性率为横轴。
    en: The ROC curve plots the true positive rate against the false positive rate.
    also:
      - An ROC curve plots the true positive rate against the false positive rate.
      - The ROC curve plots TPR against FPR.
      - The ROC curve shows the true positive rate against the false positive rate.
    why:
      en: In “plot Y against X”, the vertical axis comes first.
      zh: plot Y against X：先说纵轴，再说横轴。
  - id: say-roc-point
    kind: thought
    zh: ROC 曲线上的每个点对应一个阈值。
    en: Each point on the ROC curve corresponds to a threshold.
    also:
      - Every point on the ROC curve corresponds to a threshold.
      - Each point on the ROC curve corresponds to one threshold.
      - Each point on the ROC curve represents a threshold.
    why:
      en: “Correspond to” pairs one thing with another.
      zh: “对应”是 correspond to；each 后面用单数。
  - id: say-auc-higher
    kind: thought
    zh: AUC 越高，模型的排序能力越好。
    en: The higher the AUC, the better the model ranks the examples.
    also:
      - The higher the AUC, the better the ranking.
      - The higher the AUC, the better the model is at ranking.
      - A higher AUC means a better ranking.
    why:
      en: “The higher …, the better …” links two changes.
      zh: “越……越……”是 the + 比较级，the + 比较级。
  - id: say-auc-half
    kind: thought
    zh: AUC 为 0.5，相当于随机猜测。
    en: An AUC of 0.5 is equivalent to random guessing.
    also:
      - An AUC of 0.5 corresponds to random guessing.
      - An AUC of 0.5 is no better than random guessing.
      - An AUC of 0.5 is the same as random guessing.
    why:
      en: “An AUC of 0.5” turns a value into a subject.
      zh: “某指标为某值”可以写成名词短语 an AUC of 0.5，直接作主语。
  - id: say-auc-no-threshold
    kind: thought
    zh: AUC 与阈值的选择无关。
    en: AUC does not depend on the choice of threshold.
    also:
      - AUC is independent of the choice of threshold.
      - AUC does not depend on the threshold.
      - The AUC does not depend on the choice of threshold.
      - AUC is independent of the threshold.
    why:
      en: Write “does not depend on” or “is independent of”.
      zh: “与……无关”是 does not depend on 或 is independent of，注意介词不同。

  # Many classes and averages
  - id: say-confused
    kind: thought
    zh: 这两个类别经常被混淆。
    en: These two classes are often confused with each other.
    also:
      - These two classes are often confused.
      - The model often confuses these two classes.
      - These two classes are frequently confused.
    why:
      en: A model “confuses A with B”.
      zh: “把 A 和 B 弄混”是 confuse A with B。
  - id: say-one-vs-rest
    kind: thought
    zh: 把一个类别当作正类，其余的都当作负类。
    en: Treat one class as positive and all the others as negative.
    also:
      - Treat one class as positive and the rest as negative.
      - We treat one class as positive and the rest as negative.
      - One class is treated as positive and the rest as negative.
    why:
      en: The pattern is “treat A as B”.
      zh: “把 A 当作 B”是 treat A as B；“其余的”是 the others 或 the rest。
  - id: say-macro
    kind: thought
    zh: 宏平均给每个类别相同的权重。
    en: The macro average gives every class the same weight.
    also:
      - The macro average gives each class the same weight.
      - The macro average gives equal weight to each class.
      - The macro average weights all classes equally.
      - The macro average gives each class equal weight.
    why:
      en: “Same” needs “the”, but “equal weight” has no article.
      zh: same 前面必须有 the；equal weight 前面则不用冠词。
  - id: say-weighted
    kind: thought
    zh: 加权平均可能掩盖模型在小类上的糟糕表现。
    en: The weighted average can hide poor performance on a small class.
    also:
      - The weighted average may hide poor performance on a small class.
      - The weighted average can mask poor performance on a small class.
      - The weighted average can hide poor performance on small classes.
    why:
      en: A figure “hides” or “masks” a weakness.
      zh: “掩盖”是 hide 或 mask，不用 cover。
  - id: say-micro
    kind: thought
    zh: 每个样本只有一个标签时，微平均 F1 等于准确率。
    en: Micro F1 equals accuracy when each example has one label.
    also:
      - When each example has one label, micro F1 equals accuracy.
      - When each example has only one label, micro F1 equals accuracy.
      - Micro F1 is equal to accuracy when each example has only one label.
    why:
      en: Write “equals” or “is equal to”.
      zh: “等于”是 equals 或 is equal to，不要写成 equals to。
  - id: say-support
    kind: thought
    zh: 支持度是一个类别的实际样本数。
    en: Support is the number of actual examples of a class.
    also:
      - Support is the number of actual examples in a class.
      - Support is the actual number of examples in a class.
      - Support is the number of examples that belong to a class.
    why:
      en: Use “the number of”, not “the amount of”, for things that you count.
      zh: 可数的东西用 the number of，不用 the amount of。

  # Splitting the data
  - id: say-validation
    kind: thought
    zh: 验证集用来调超参数。
    en: The validation set is used to tune the hyperparameters.
    also:
      - The validation set is used to tune hyperparameters.
      - The validation set is used for tuning hyperparameters.
      - We use the validation set to tune the hyperparameters.
    why:
      en: Hyperparameters and thresholds are “tuned”.
      zh: “调参”的“调”是 tune；“用来”是 is used to + 动词原形。
  - id: say-test-once
    kind: thought
    zh: 测试集只应在最后使用一次。
    en: The test set should be used only once, at the end.
    also:
      - The test set should only be used once, at the end.
      - We should use the test set only once, at the end.
      - The test set should be used only once, at the very end.
    why:
      en: Put “only” next to the word that it limits.
      zh: only 紧挨着它限定的词：only once。
  - id: say-optimistic
    kind: thought
    zh: 在测试集上调参，会使估计过于乐观。
    en: Tuning on the test set makes the estimate too optimistic.
    also:
      - Tuning on the test set gives an over-optimistic estimate.
      - Tuning on the test set leads to an overly optimistic estimate.
      - Tuning hyperparameters on the test set makes the estimate too optimistic.
    why:
      en: An “optimistic” estimate makes a model look better than it is.
      zh: 估计值比真实水平好，英文说 optimistic。
  - id: say-unseen
    kind: thought
    zh: 必须用没见过的数据来评估模型。
    en: The model must be evaluated on unseen data.
    also:
      - We must evaluate the model on unseen data.
      - A model must be evaluated on unseen data.
      - The model must be evaluated on data that it has not seen.
    why:
      en: A model is evaluated “on” data; data kept from it is “unseen”.
      zh: “没见过的数据”是 unseen data，前面的介词用 on。
  - id: say-overfitting
    kind: thought
    zh: 训练误差低而验证误差高，说明可能过拟合了。
    en: Low training error and high validation error suggest overfitting.
    also:
      - Low training error but high validation error suggests overfitting.
      - Low training error and high validation error may indicate overfitting.
      - A low training error and a high validation error suggest overfitting.
    why:
      en: “Suggest” offers evidence without claiming proof.
      zh: suggest 在这里表示“说明可能是”，语气比 prove 弱。
