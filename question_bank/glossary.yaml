# `zh` lists the commonest name first. No Chinese name belongs to two terms.
glossary:
  # The matrix
  - en: confusion matrix
    zh: [混淆矩阵, 误差矩阵]
    meaning:
      en: A table that counts examples by actual class and predicted class, with either one in the rows.
      zh: 按真实类别和预测类别统计样本数的表格，两者哪个作行都可以。
  - en: classifier
    zh: [分类器, 分类模型]
    meaning:
      en: A model that assigns each example to a class.
      zh: 把每个样本归入某个类别的模型。
  - en: example
    zh: [样本, 样例, 实例]
    meaning:
      en: One item to be classified, also called an instance or a sample.
      zh: 一个待分类的对象，英文也叫 instance 或 sample。
  - en: positive class
    zh: [正类, 正例, 阳性]
    meaning:
      en: The class that we set out to detect, whether or not it is good news.
      zh: 我们想要检出的那一类，与它是好事还是坏事无关。
  - en: negative class
    zh: [负类, 反例, 负例, 阴性]
    meaning:
      en: Everything that is not in the positive class.
      zh: 正类以外的所有样本。
  - en: actual class
    zh: [真实类别, 实际类别, 真实标签]
    meaning:
      en: The class that an example really belongs to, also called the true class or ground truth.
      zh: 样本真正所属的类别，英文也叫 true class 或 ground truth。
  - en: predicted class
    zh: [预测类别, 预测标签]
    meaning:
      en: The class that the model gives to an example.
      zh: 模型给样本判定的类别。
  - en: true positive
    zh: [真阳性, 真正例]
    meaning:
      en: A positive example that is correctly predicted positive (TP).
      zh: 实际为正类，也被预测为正类的样本（TP）。
  - en: false positive
    zh: [假阳性, 假正例]
    meaning:
      en: A negative example that is wrongly predicted positive (FP).
      zh: 实际为负类，却被预测为正类的样本（FP）。
  - en: false negative
    zh: [假阴性, 假反例, 假负例]
    meaning:
      en: A positive example that is wrongly predicted negative (FN).
      zh: 实际为正类，却被预测为负类的样本（FN）。
  - en: true negative
    zh: [真阴性, 真反例, 真负例]
    meaning:
      en: A negative example that is correctly predicted negative (TN).
      zh: 实际为负类，也被预测为负类的样本（TN）。
  - en: false alarm
    zh: [误报, 虚警, 误检]
    meaning:
      en: The everyday name for a false positive.
      zh: 假阳性的通俗说法：本来没有，却报了出来。
  - en: miss
    zh: [漏报, 漏检, 漏诊]
    meaning:
      en: The everyday name for a false negative.
      zh: 假阴性的通俗说法：本来有，却没有报出来。
  - en: Type I error
    zh: [第一类错误, I 型错误]
    meaning:
      en: The name in statistics for a false positive.
      zh: 统计学中对假阳性（误报）的叫法。
  - en: Type II error
    zh: [第二类错误, II 型错误]
    meaning:
      en: The name in statistics for a false negative.
      zh: 统计学中对假阴性（漏报）的叫法。
  - en: diagonal
    zh: [对角线, 主对角线]
    meaning:
      en: The cells where the predicted class is the actual class, which hold the correct predictions.
      zh: 预测类别与真实类别相同的那些格子，里面是预测正确的样本。

  # Metrics
  - en: metric
    zh: [指标, 评价指标, 性能度量]
    meaning:
      en: A number that summarises one aspect of how well a model performs.
      zh: 用来概括模型某一方面表现的数值。
  - en: accuracy
    zh: [准确率, 正确率]
    meaning:
      en: The share of all examples that are classified correctly.
      zh: 全部样本中预测正确的比例（有的教材叫“精度”，但这个词也常指 precision）。
  - en: error rate
    zh: [错误率, 误分类率]
    meaning:
      en: The share of all examples that are classified wrongly, or 1 minus accuracy.
      zh: 全部样本中预测错误的比例，等于 1 减准确率。
  - en: precision
    zh: [精确率, 查准率, 精准率]
    meaning:
      en: The share of predicted positives that are actually positive.
      zh: 被预测为正类的样本中，实际为正类的比例。
  - en: recall
    zh: [召回率, 查全率]
    meaning:
      en: The share of actual positives that the model finds.
      zh: 实际为正类的样本中，被模型找出来的比例。
  - en: sensitivity
    zh: [灵敏度, 敏感度, 敏感性]
    meaning:
      en: The name for recall in medicine.
      zh: 召回率在医学中的叫法。
  - en: specificity
    zh: [特异度, 特异性, 真阴性率]
    meaning:
      en: The share of actual negatives that are predicted negative, also called the true negative rate.
      zh: 实际为负类的样本中，被预测为负类的比例，英文也叫 true negative rate。
  - en: true positive rate
    zh: [真阳性率, 真正例率]
    meaning:
      en: The name for recall on an ROC curve (TPR).
      zh: 召回率在 ROC 曲线中的叫法（TPR）。
  - en: false positive rate
    zh: [假阳性率, 假正例率, 误报率]
    meaning:
      en: The share of actual negatives that are predicted positive, or 1 minus specificity (FPR).
      zh: 实际为负类的样本中，被预测为正类的比例，等于 1 减特异度（FPR）。
  - en: false negative rate
    zh: [假阴性率, 假反例率, 漏报率]
    meaning:
      en: The share of actual positives that the model misses, or 1 minus recall (FNR).
      zh: 实际为正类的样本中，被模型漏掉的比例，等于 1 减召回率（FNR）。
  - en: positive predictive value
    zh: [阳性预测值]
    meaning:
      en: The name for precision in medicine (PPV).
      zh: 精确率在医学中的叫法（PPV）。
  - en: negative predictive value
    zh: [阴性预测值]
    meaning:
      en: The share of predicted negatives that are actually negative (NPV).
      zh: 被预测为负类的样本中，实际为负类的比例（NPV）。
  - en: F1 score
    zh: [F1 分数, F1 值, F1 度量]
    meaning:
      en: A score that is high only if precision and recall are both high, since it is their harmonic mean.
      zh: 精确率和召回率的调和平均数，两者都高，它才会高。
  - en: harmonic mean
    zh: [调和平均数, 调和平均]
    meaning:
      en: 'A mean that leans towards the smaller value: for two numbers, 2ab / (a + b).'
      zh: 一种偏向较小值的平均数，两个数的调和平均数是 2ab / (a + b)。
  - en: arithmetic mean
    zh: [算术平均数, 算术平均]
    meaning:
      en: The sum of the values divided by how many there are.
      zh: 各个数值之和除以数值的个数。
  - en: balanced accuracy
    zh: [平衡准确率, 均衡准确率]
    meaning:
      en: The mean of the recalls of all the classes.
      zh: 各类别召回率的算术平均数。
  - en: undefined
    zh: [未定义, 没有定义]
    meaning:
      en: Having no value because the denominator is zero, like precision when nothing is predicted positive.
      zh: 分母为零，算不出数值，例如没有任何正类预测时的精确率。

  # Imbalance and costs
  - en: class imbalance
    zh: [类别不平衡, 类别不均衡, 样本不均衡]
    meaning:
      en: One class having far more examples than another.
      zh: 某一类的样本数远多于另一类。
  - en: majority class
    zh: [多数类]
    meaning:
      en: The class with the most examples.
      zh: 样本最多的那一类。
  - en: minority class
    zh: [少数类]
    meaning:
      en: The class with the fewest examples.
      zh: 样本最少的那一类。
  - en: prevalence
    zh: [正类占比, 患病率]
    meaning:
      en: The share of all examples that are actually positive.
      zh: 全部样本中，实际为正类的比例。
  - en: baseline
    zh: [基线, 基准]
    meaning:
      en: The score of a trivial rule that a model is compared with, here always predicting the largest class.
      zh: 用最简单的做法就能达到的水平，供模型对照；这里指一律预测为多数类时的准确率。
  - en: misleading
    zh: [有误导性, 误导性的]
    meaning:
      en: Correct as a figure, but likely to give the wrong impression.
      zh: 数字本身没错，却容易让人得出错误的结论。
  - en: cost
    zh: [代价, 成本]
    meaning:
      en: The harm that one error does, which may differ between a miss and a false alarm.
      zh: 犯一次错误造成的损失，漏报和误报的代价可以不同。
  - en: screening
    zh: [筛查, 初筛]
    meaning:
      en: A first test that aims to miss few cases and leaves false alarms to a later check.
      zh: 力求少漏报的第一轮检测，误报留给后续检查去排除。

  # Thresholds and ROC curves
  - en: score
    zh: [得分, 预测分数]
    meaning:
      en: The model's number for an example, which is higher when the example looks more positive.
      zh: 模型给样本打的分，得分越高，表示样本越像正类。
  - en: threshold
    zh: [阈值, 分类阈值, 门限]
    meaning:
      en: The score at or above which an example is predicted positive.
      zh: 判为正类的分数线：得分达到或超过它，就预测为正类。
  - en: trade-off
    zh: [权衡, 折中, 取舍]
    meaning:
      en: A choice in which gaining on one measure tends to lose on another, as with precision and recall.
      zh: 一个指标变好，另一个往往变差，需要取舍，例如精确率与召回率。
  - en: ROC curve
    zh: [ROC 曲线, 受试者工作特征曲线]
    meaning:
      en: A plot of the true positive rate against the false positive rate as the threshold varies.
      zh: 改变阈值，以假阳性率为横轴、真阳性率为纵轴画出的曲线。
  - en: AUC
    zh: [ROC 曲线下面积, 曲线下面积]
    meaning:
      en: 'The area under the ROC curve: the chance that a random positive outscores a random negative, with ties counting half.'
      zh: ROC 曲线下的面积，即随机取一正一负两个样本，正类得分更高的概率（同分算一半）。
  - en: precision-recall curve
    zh: [P-R 曲线, 查准率-查全率曲线]
    meaning:
      en: A plot of precision against recall as the threshold varies, useful when positives are rare.
      zh: 改变阈值，以召回率为横轴、精确率为纵轴画出的曲线，正类很少时尤其有用。

  # Many classes
  - en: binary classification
    zh: [二分类]
    meaning:
      en: Classification with exactly two classes.
      zh: 只有两个类别的分类任务。
  - en: multi-class classification
    zh: [多分类]
    meaning:
      en: Classification in which each example belongs to one of three or more classes.
      zh: 有三个或更多类别，每个样本只属于其中一类的分类任务。
  - en: one-vs-rest
    zh: [一对其余, 一对多]
    meaning:
      en: Treating one class as positive and all the others together as negative.
      zh: 把一个类别当作正类，其余类别合起来当作负类。
  - en: support
    zh: [支持度, 支持数]
    meaning:
      en: The number of examples that actually belong to a class.
      zh: 实际属于某一类别的样本数，即分类报告中的“样本数”一列。
  - en: macro average
    zh: [宏平均]
    meaning:
      en: The plain mean of the classes' scores, in which a small class counts as much as a large one.
      zh: 各类别指标的算术平均数，小类和大类的分量相同。
  - en: weighted average
    zh: [加权平均]
    meaning:
      en: The mean of the classes' scores weighted by support, which can hide a weak small class.
      zh: 按支持度加权的各类别指标的平均数，可能掩盖表现差的小类。
  - en: micro average
    zh: [微平均]
    meaning:
      en: A metric computed once from the TP, FP and FN of all the classes added together.
      zh: 先把各类别的 TP、FP、FN 分别相加，再用总数算出的指标。
  - en: classification report
    zh: [分类报告]
    meaning:
      en: A table of each class's precision, recall, F1 and support, with their averages.
      zh: 列出各类别的精确率、召回率、F1、支持度以及各指标平均值的表格。

  # Splitting the data
  - en: training set
    zh: [训练集]
    meaning:
      en: The data from which the model learns its parameters.
      zh: 模型用来学习参数的数据。
  - en: validation set
    zh: [验证集, 开发集]
    meaning:
      en: Data kept out of training and used to choose hyperparameters, thresholds and models.
      zh: 不参与训练，用来选择超参数、阈值和模型的数据。
  - en: test set
    zh: [测试集]
    meaning:
      en: Data that influences no decision and is used once, at the end, to estimate performance.
      zh: 不影响任何决策，只在最后用一次来估计模型性能的数据。
  - en: held-out data
    zh: [留出数据, 留出集]
    meaning:
      en: Data that is set aside so that the model does not train on it.
      zh: 事先留出来，不让模型用于训练的数据。
  - en: hyperparameter
    zh: [超参数]
    meaning:
      en: A setting that is chosen rather than learnt in training, such as the learning rate.
      zh: 由人设定而不是在训练中学到的量，例如学习率。
  - en: overfitting
    zh: [过拟合]
    meaning:
      en: Fitting the quirks of the training data, so that the model does worse on new data.
      zh: 模型把训练数据中的偶然特点也学了进去，导致在新数据上表现变差。
  - en: underfitting
    zh: [欠拟合]
    meaning:
      en: Failing to learn the pattern, so that the model does poorly even on its training data.
      zh: 模型没有学到数据中的规律，连在训练集上也表现不好。
  - en: early stopping
    zh: [早停, 提前停止]
    meaning:
      en: Ending training when the validation loss stops improving, to limit overfitting.
      zh: 验证损失不再下降时就停止训练，以减轻过拟合。
  - en: stratified split
    zh: [分层划分, 分层抽样]
    meaning:
      en: A split that keeps each class's share the same in every set.
      zh: 划分数据时，让每个子集中各类别的比例都与整体相同。
  - en: generalisation
    zh: [泛化, 泛化能力]
    meaning:
      en: A model's ability to perform well on data that it has not seen.
      zh: 模型在没见过的数据上也能表现良好的能力。
  - en: data leakage
    zh: [数据泄露, 数据泄漏]
    meaning:
      en: Information that should be unavailable, such as test data, shaping the model and inflating its score.
      zh: 测试数据等本不该用到的信息影响了模型，使评估结果虚高。
  - en: cross-validation
    zh: [交叉验证]
    meaning:
      en: Splitting the data into parts, validating on each in turn after training on the rest, and averaging the scores.
      zh: 把数据分成若干份，轮流用一份验证、其余训练，再取平均结果。
