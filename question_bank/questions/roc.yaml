questions:
  - id: roc-worked
    topic: roc
    story:
      en: 'A model gives each of {total} examples a score.'
      zh: '模型给 {total} 个样本逐一打分。'
    scores: {positives: [0.9, 0.7, 0.4], negatives: [0.6, 0.3, 0.2, 0.1]}
    ask:
      - what: fpr
        threshold: 0.5
        prompt:
          en: 'At a threshold of 0.5, the ROC point’s x, the false positive rate'
          zh: 阈值为 0.5 时 ROC 点的横坐标，即假阳性率
      - what: recall
        threshold: 0.5
        prompt:
          en: 'At a threshold of 0.5, the ROC point’s y, the true positive rate'
          zh: 阈值为 0.5 时 ROC 点的纵坐标，即真阳性率
      - auc

  - id: roc-one-point
    topic: roc
    scenario: clinic
    scores: {size: 10}
    ask:
      - what: fpr
        threshold: 0.5
        prompt:
          en: 'At a threshold of 0.5, the ROC point’s x, the false positive rate'
          zh: 阈值为 0.5 时 ROC 点的横坐标，即假阳性率
      - what: recall
        threshold: 0.5
        prompt:
          en: 'At a threshold of 0.5, the ROC point’s y, the true positive rate'
          zh: 阈值为 0.5 时 ROC 点的纵坐标，即真阳性率

  - id: roc-two-points
    topic: roc
    scenario: videos
    scores: {size: 8}
    ask:
      - what: fpr
        threshold: 0.7
        prompt:
          en: 'At a threshold of 0.7, the ROC point’s x, the false positive rate'
          zh: 阈值为 0.7 时 ROC 点的横坐标，即假阳性率
      - what: recall
        threshold: 0.7
        prompt:
          en: 'At a threshold of 0.7, the ROC point’s y, the true positive rate'
          zh: 阈值为 0.7 时 ROC 点的纵坐标，即真阳性率
      - what: fpr
        threshold: 0.3
        prompt:
          en: 'At a threshold of 0.3, the ROC point’s x, the false positive rate'
          zh: 阈值为 0.3 时 ROC 点的横坐标，即假阳性率
      - what: recall
        threshold: 0.3
        prompt:
          en: 'At a threshold of 0.3, the ROC point’s y, the true positive rate'
          zh: 阈值为 0.3 时 ROC 点的纵坐标，即真阳性率

  - id: roc-point-from-matrix
    topic: roc
    scenario: flights
    story:
      en: A flight-delay model gives this matrix at one threshold. Find its ROC point, with “Late” as the positive class.
      zh: 某航班晚点预测模型在某个阈值下的矩阵如下。以“晚点”为正类，求它在 ROC 曲线上对应的点。
    matrix: {pattern: middling}
    ask:
      - what: fpr
        skill: roc
        prompt: {en: 'The ROC point’s x, the false positive rate', zh: ROC 点的横坐标，即假阳性率}
      - what: recall
        skill: roc
        prompt: {en: 'The ROC point’s y, the true positive rate', zh: ROC 点的纵坐标，即真阳性率}

  - id: roc-short-auc
    topic: roc
    scenario: spam
    scores: {size: 6}
    ask: [auc]

  - id: roc-auc-with-a-tie
    topic: roc
    scenario: pets
    scores: {positives: [0.9, 0.6, 0.4], negatives: [0.6, 0.3]}
    ask: [auc]

  - id: roc-ranked-but-shifted
    topic: roc
    scenario: tumours
    scores: {positives: [0.45, 0.4, 0.35], negatives: [0.3, 0.2, 0.15, 0.1, 0.05]}
    threshold: 0.5
    ask:
      - recall
      - auc
      - what: choice
        prompt: {en: 'What would help this model most?', zh: 怎样做对这个模型帮助最大？}
        hint:
          en: Look at the order of the scores, then at their size.
          zh: 先看得分的排序，再看得分的大小。
        right:
          text: {en: A lower threshold, zh: 降低阈值}
          why:
            en: 'The ranking is perfect: a threshold of 0.35 gets every tumour right.'
            zh: 排序完全正确，阈值取 0.35 就能全部判对。
        wrong:
          - text: {en: A higher threshold, zh: 提高阈值}
            why:
              en: No score reaches 0.5 as it is, so nothing would change.
              zh: 现在就没有得分达到 0.5，再提高也不会有变化。
          - text: {en: Reversing its scores, zh: 把得分的高低反过来}
            why:
              en: That would put every benign tumour above every malignant one.
              zh: 那样所有良性肿瘤都会排到恶性肿瘤前面。

  - id: roc-axes
    topic: roc
    story: {en: You are asked to sketch an ROC curve., zh: 题目要求画一条 ROC 曲线。}
    ask:
      - what: choice
        prompt:
          en: What goes on the axes? TPR is the true positive rate, and FPR the false positive rate.
          zh: 两个坐标轴各是什么？TPR 是真阳性率，FPR 是假阳性率。
        hint: {en: A good model’s curve bends towards the top left., zh: 好模型的曲线凸向左上角。}
        right:
          text: {en: 'FPR across, TPR up', zh: 横轴 FPR，纵轴 TPR}
          why:
            en: Each threshold gives one point (FPR, TPR). TPR is recall.
            zh: 每个阈值对应一个点 (FPR, TPR)。TPR 就是召回率。
        wrong:
          - text: {en: 'TPR across, FPR up', zh: 横轴 TPR，纵轴 FPR}
            why:
              en: 'Those are swapped: finding more positives moves the point up.'
              zh: 两个轴反了：找出的正类越多，点越靠上。
          - text: {en: 'Recall across, precision up', zh: 横轴召回率，纵轴精确率}
            why: {en: That is the precision–recall curve., zh: 那是 P-R 曲线。}

  - id: roc-corners
    topic: roc
    story:
      en: A point on an ROC curve is written (FPR, TPR).
      zh: ROC 曲线上的点记作 (FPR, TPR)。
    ask:
      - what: choice
        prompt:
          en: Where is a model that predicts positive for everything?
          zh: 把所有样本都判为正类的模型在哪个点？
        hint: {en: 'What share of each class does it flag?', zh: 每一类中，被它判为正类的各占多少？}
        right:
          text: '(1, 1)'
          why:
            en: It flags all of the negatives and all of the positives.
            zh: 负类和正类都被它全部判为正类。
        wrong:
          - text: '(0, 1)'
            why:
              en: 'That is a perfect model: every positive found, and no false alarms.'
              zh: 这是完美的模型：正类全部找出，又没有误报。
          - text: '(0, 0)'
            why: {en: That model never predicts positive., zh: 这是从不判为正类的模型。}
          - text: '(1, 0)'
            why: {en: That model gets every example wrong., zh: 这是把每个样本都判错的模型。}

  - id: roc-auc-in-words
    topic: roc
    story:
      en: A model has an AUC of 0.8, and no two of its scores are equal.
      zh: 某模型的 AUC 为 0.8，它给出的得分互不相同。
    ask:
      - what: choice
        prompt: {en: 'What does that mean?', zh: 这是什么意思？}
        hint: {en: AUC does not depend on any one threshold., zh: AUC 与具体取哪个阈值无关。}
        right:
          text:
            en: A positive outscores a negative in 80% of such pairs
            zh: 正负样本两两配对，80% 的配对中正样本得分更高
          why:
            en: AUC is the chance that a random positive is ranked above a random negative.
            zh: AUC 就是随机取一正一负，正样本排在前面的概率。
        wrong:
          - text:
              en: It gets 80% of the examples right at a threshold of 0.5
              zh: 阈值取 0.5 时，它能判对 80% 的样本
            why:
              en: That is accuracy. AUC measures the ranking, over all thresholds.
              zh: 那是准确率。AUC 衡量的是排序，涵盖所有阈值。
          - text:
              en: It finds 80% of the positives at every threshold
              zh: 无论阈值取多少，它都能找出 80% 的正类
            why:
              en: Recall runs from 0 to 100% as the threshold falls.
              zh: 随着阈值降低，召回率会从 0 升到 100%。

  - id: roc-below-half
    topic: roc
    story:
      en: On a large test set, a model has an AUC of 0.1.
      zh: 某模型在一个很大的测试集上 AUC 为 0.1。
    ask:
      - what: choice
        prompt: {en: 'What does this show?', zh: 这说明什么？}
        hint: {en: 'What AUC do random scores get?', zh: 随机打分的 AUC 是多少？}
        right:
          text: {en: Its ranking is mostly backwards, zh: 它的排序基本是反的}
          why:
            en: Reversing its scores would give an AUC of 0.9.
            zh: 把得分的高低反过来，AUC 就是 0.9。
        wrong:
          - text: {en: Its scores are close to random, zh: 它的得分接近随机}
            why: {en: Random scores give an AUC near 0.5., zh: 随机打分的 AUC 接近 0.5。}
          - text: {en: Its threshold has been set too high, zh: 它的阈值设得太高了}
            why: {en: Moving the threshold does not change the AUC., zh: 调整阈值不会改变 AUC。}

  - id: roc-rare-positives
    topic: roc
    story:
      en: A test set has 100 positives and 100,000 negatives. A model has a TPR of 90% and an FPR of 1%.
      zh: 测试集有 100 个正类样本、100,000 个负类样本。某模型的 TPR 为 90%，FPR 为 1%。
    ask:
      - what: choice
        prompt: {en: 'About what share of its alarms are right?', zh: 它的警报大约有多少是对的？}
        hint: {en: Turn both rates into counts., zh: 先把两个比例换算成个数。}
        right:
          text: '8%'
          why:
            en: '90 / (90 + 1,000) is about 8%. A fine ROC point can hide a low precision.'
            zh: '90 / (90 + 1,000) 约为 8%。即使 ROC 曲线上的点很理想，精确率也可能很低。'
        wrong:
          - text: '90%'
            why:
              en: That is the share of positives found, not the share of alarms that are right.
              zh: 这是正类被找出的比例，不是警报正确的比例。
          - text: '99%'
            why:
              en: That is the specificity. The other 1% of the negatives make 1,000 false alarms.
              zh: 这是特异度。剩下那 1% 的负类就是 1,000 次误报。

  - id: roc-moving-along
    topic: roc
    story: {en: 'We lower a model’s threshold, step by step.', zh: 逐步降低某模型的阈值。}
    ask:
      - what: choice
        prompt:
          en: How does its point move along the ROC curve?
          zh: 它在 ROC 曲线上的点会怎样移动？
        hint: {en: More examples of both classes get flagged., zh: 两类样本中被判为正类的都会增多。}
        right:
          text: {en: Up and to the right, zh: 向右上方}
          why:
            en: TP and FP can only grow, so both rates climb towards (1, 1).
            zh: TP 和 FP 只增不减，两个比例都朝 (1, 1) 靠近。
        wrong:
          - text: {en: Down and to the left, zh: 向左下方}
            why: {en: That happens when the threshold is raised., zh: 提高阈值时才会这样。}
          - text: {en: Up and to the left, zh: 向左上方}
            why:
              en: Moving left needs fewer false alarms, which a lower threshold cannot give.
              zh: 向左意味着误报减少，降低阈值做不到这一点。
