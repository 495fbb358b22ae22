questions:
  - id: write-worked
    topic: interpretation
    scenario: fraud
    matrix: {tp: 10, fp: 10, fn: 40, tn: 940}
    ask: [accuracy, recall, interpretation]

  - id: write-leaves
    topic: interpretation
    scenario: leaves
    matrix: {pattern: really-good}
    ask: [interpretation]

  - id: write-accounts
    topic: interpretation
    scenario: accounts
    matrix: {pattern: flags-everything}
    ask: [precision, interpretation]

  - id: write-churn
    topic: interpretation
    scenario: churn
    matrix: {pattern: imbalance-trap}
    ask: [baseline, interpretation]

  - id: write-intrusion
    topic: interpretation
    scenario: intrusion
    matrix: {pattern: good-but-imbalanced}
    rows: actual
    ask: [interpretation]

  - id: write-voice
    topic: interpretation
    scenario: voice
    matrix: {pattern: too-strict}
    ask: [recall, interpretation]

  - id: write-outbreak
    topic: interpretation
    scenario: outbreak
    matrix: {pattern: positive-majority}
    ask: [specificity, interpretation]

  - id: write-rain
    topic: interpretation
    scenario: rain
    matrix: {pattern: coin-flip}
    ask: [accuracy, interpretation]

  - id: check-accuracy
    topic: interpretation
    scenario: flights
    matrix: {pattern: middling}
    ask:
      - {what: find-mistake, of: accuracy}

  - id: check-precision
    topic: interpretation
    scenario: cheats
    matrix: {pattern: false-alarm-flood}
    ask:
      - {what: find-mistake, of: precision}

  - id: check-recall
    topic: interpretation
    scenario: loans
    matrix: {pattern: imbalance-trap}
    rows: actual
    ask:
      - {what: find-mistake, of: recall}

  - id: read-rates-baggage
    topic: interpretation
    scenario: baggage
    matrix: {pattern: false-alarm-flood}
    show: rates
    ask: [read-rates]

  - id: read-rates-weeds
    topic: interpretation
    scenario: weeds
    matrix: {pattern: too-strict}
    show: rates
    ask: [read-rates]

  - id: read-rates-videos
    topic: interpretation
    story:
      en: A detector of fake videos is reported with these two figures.
      zh: 某伪造视频检测器的两项指标如下。
    scenario: videos
    rates: {precision: 93%, recall: 86%}
    ask: [read-rates]

  - id: read-rates-tumours
    topic: interpretation
    story:
      en: A supplier gives only these figures for its detector of malignant tumours.
      zh: 供应商只给出了恶性肿瘤检测模型的这两项指标。
    scenario: tumours
    rates: {precision: 20%, recall: 30%}
    ask: [read-rates]

  - id: check-right-or-wrong-share
    topic: interpretation
    story:
      en: 'A student writes: “The precision is 55.6%, so 55.6% of the positive predictions are wrong.”'
      zh: 一位同学写道：“精确率是 55.6%，所以判为正类的样本有 55.6% 是错的。”
    matrix: {tp: 500, fp: 400, fn: 0, tn: 100}
    ask:
      - what: choice
        prompt: {en: 'How should the sentence end?', zh: 后半句应该怎么改？}
        skill: checking
        hint: {en: 'What does the numerator of precision count?', zh: 精确率的分子数的是什么？}
        right:
          text:
            en: '44.4% of the positive predictions are wrong'
            zh: 判为正类的样本有 44.4% 是错的
          why:
            en: Precision is the share that is right, 500/900. The other 400/900 are wrong.
            zh: 精确率是判对的比例，即 500/900；其余 400/900 才是错的。
        wrong:
          - text: {en: '44.4% of the actual positives are missed', zh: 真实的正类有 44.4% 被漏掉}
            why:
              en: 'None is missed: FN is 0. Misses concern recall.'
              zh: FN 是 0，一个都没漏。漏报要看召回率。
          - text: {en: '55.6% of all of the predictions are correct', zh: 全部预测中有 55.6% 是对的}
            why:
              en: That describes accuracy, which is 60% here.
              zh: 这说的是准确率，而这里的准确率是 60%。

  - id: check-mostly-positive
    topic: interpretation
    story:
      en: 'A student writes: “Recall is high and precision is low, so the model predicts most examples as positive.”'
      zh: 一位同学写道：“召回率高、精确率低，所以模型把大多数样本都判成了正类。”
    matrix: {tp: 18, fp: 72, fn: 2, tn: 908}
    ask:
      - what: choice
        prompt:
          en: Which part of the sentence is false here?
          zh: 就这个矩阵而言，哪一处说错了？
        skill: checking
        hint:
          en: Check each of the three claims against the counts.
          zh: 把三个说法逐一用数字核对。
        right:
          text: {en: Most examples are flagged, zh: 大多数样本被判为正类}
          why:
            en: Only 90 of 1,000 are. When positives are rare, flagging a small share of the negatives is enough to ruin precision.
            zh: '1,000 个里只有 90 个。正类稀少时，只要误报一小部分负类样本，精确率就会很低。'
        wrong:
          - text: {en: The model’s recall is high, zh: 模型的召回率高}
            why: {en: 'That part is true: 18/20 = 90%.', zh: 这一处没错：18/20 = 90%。}
          - text: {en: The model’s precision is low, zh: 模型的精确率低}
            why: {en: 'That part is true: 18/90 = 20%.', zh: 这一处没错：18/90 = 20%。}

  - id: write-which-explains
    topic: interpretation
    scenario: fraud
    matrix: {pattern: imbalance-trap}
    ask:
      - what: choice
        prompt:
          en: Which sentence explains why the accuracy is high?
          zh: 哪句话解释了准确率为什么高？
        hint:
          en: An explanation gives a cause, and the counts must support it.
          zh: 解释要给出原因，而且要有数字支持。
        right:
          text:
            en: Most payments are legitimate, and it gets most of those right
            zh: 大多数交易是正常的，而这些交易大多判对了
          why:
            en: 'Legitimate payments are {baseline} of the data, so they dominate the accuracy.'
            zh: '正常交易占数据的 {baseline}，准确率主要由它们决定。'
        wrong:
          - text:
              en: Most of the fraudulent payments are found and stopped in time
              zh: 大多数欺诈交易都被及时发现并拦下了
            why:
              en: 'It finds only {tp} of the {actual_positive}.'
              zh: '{actual_positive} 笔中它只找出了 {tp} 笔。'
          - text:
              en: 'The accuracy of the model on this test set is as high as {accuracy}'
              zh: '模型在这个测试集上的准确率高达 {accuracy}'
            why:
              en: That states the number again without giving a cause.
              zh: 这只是把数字重复了一遍，没有给出原因。

  - id: write-which-concludes
    topic: interpretation
    scenario: mushrooms
    matrix: {pattern: too-strict}
    ask:
      - what: choice
        prompt: {en: 'Which conclusion do the counts support?', zh: 矩阵中的数字支持哪个结论？}
        hint:
          en: Which error is common here, and what does it lead to?
          zh: 这里哪种错误多？它会带来什么后果？
        right:
          text:
            en: 'It is unsafe: it misses most poisonous mushrooms'
            zh: 不安全：大多数毒蘑菇被它放过了
          why:
            en: 'It misses {fn} of the {actual_positive}, and any miss could poison someone.'
            zh: '{actual_positive} 个毒蘑菇漏掉了 {fn} 个，每次漏报都可能让人中毒。'
        wrong:
          - text:
              en: 'It is safe: its warnings can nearly always be trusted'
              zh: 很安全：它的警告几乎总是可信的
            why:
              en: High precision says nothing about the mushrooms that get no warning.
              zh: 精确率高，并不说明没收到警告的蘑菇就能吃。
          - text:
              en: 'It is wasteful: it rejects most edible mushrooms'
              zh: 太浪费：大多数可食用蘑菇被它判为有毒
            why:
              en: 'It accepts {tn} of the {actual_negative} edible mushrooms.'
              zh: '{actual_negative} 个可食用蘑菇中，它判对了 {tn} 个。'

  - id: write-perfect-recall
    topic: interpretation
    story:
      en: A model has a recall of 100% and a precision of 56%.
      zh: 某模型的召回率为 100%，精确率为 56%。
    ask:
      - what: choice
        prompt: {en: 'Which observation follows?', zh: 由此可以得出哪个判断？}
        hint:
          en: Recall is about misses, and precision is about false alarms.
          zh: 召回率看漏报，精确率看误报。
        right:
          text:
            en: It finds every positive, but 44% of its alarms are false
            zh: 正类全部找出，但 44% 的警报是误报
          why:
            en: A recall of 100% means no misses, and 56% of the alarms are right.
            zh: 召回率 100% 说明没有漏报；警报中判对的占 56%。
        wrong:
          - text:
              en: Its alarms are all right, but it misses 44% of the positives
              zh: 警报全部正确，但漏掉了 44% 的正类
            why: {en: That swaps precision and recall., zh: 这是把精确率和召回率弄反了。}
          - text:
              en: It finds every positive, but flags 56% of the negatives
              zh: 正类全部找出，但误报了 56% 的负类
            why:
              en: Precision is a share of the alarms, not of the negatives.
              zh: 精确率的分母是全部警报，不是全部负类。
