questions:
  - id: f1-lopsided
    topic: f1
    story: {en: A model is reported with these two figures., zh: 某模型的两项指标如下。}
    rates: {precision: 90%, recall: 10%}
    ask: [f1, read-rates]

  - id: f1-equal-rates
    topic: f1
    story:
      en: A model’s precision and recall turn out to be the same.
      zh: 某模型的精确率和召回率恰好相等。
    rates: {precision: 70%, recall: 70%}
    ask:
      - f1
      - what: choice
        prompt:
          en: When does F1 equal the plain mean of precision and recall?
          zh: F1 在什么时候等于精确率和召回率的算术平均？
        hint:
          en: Compare the two means for 70% and 70%, then for 90% and 10%.
          zh: 先用 70% 和 70% 比较两种平均，再用 90% 和 10% 试试。
        right:
          text: {en: Only when the two are equal, zh: 只在两者相等时}
          why:
            en: Otherwise F1 is below the plain mean, nearer the smaller of the two.
            zh: 否则 F1 低于算术平均，更靠近较小的那个。
        wrong:
          - text: {en: Whenever both are above 50%, zh: 只要两者都高于 50%}
            why:
              en: For 100% and 60% the plain mean is 80%, but F1 is 75%.
              zh: '100% 和 60% 的算术平均是 80%，F1 却是 75%。'
          - text: {en: Whenever they add up to 100%, zh: 只要两者之和为 100%}
            why:
              en: For 90% and 10% the plain mean is 50%, but F1 is 18%.
              zh: '90% 和 10% 的算术平均是 50%，F1 却是 18%。'

  - id: f1-one-sure-guess
    topic: f1
    story:
      en: A model flags only the one example that it is surest about.
      zh: 某模型只把最有把握的那一个样本判为正类。
    rates: {precision: 100%, recall: 1%}
    ask: [f1]

  - id: f1-from-rates-spam
    topic: f1
    scenario: spam
    matrix: {pattern: too-strict, exposes: [arithmetic-mean, missing-factor-two]}
    show: rates
    ask: [f1]

  - id: f1-from-rates-wildfire
    topic: f1
    scenario: wildfire
    matrix: {pattern: false-alarm-flood, exposes: [arithmetic-mean]}
    show: rates
    ask: [read-rates, f1]

  - id: f1-step-by-step
    topic: f1
    scenario: churn
    matrix: {pattern: too-strict, exposes: [arithmetic-mean, missing-factor-two]}
    ask: [precision, recall, f1]

  - id: f1-straight-from-counts
    topic: f1
    scenario: voice
    matrix: {pattern: middling, exposes: [missing-factor-two]}
    rows: actual
    ask: [f1]

  - id: f1-against-accuracy
    topic: f1
    scenario: intrusion
    matrix: {pattern: imbalance-trap}
    ask:
      - accuracy
      - f1
      - what: choice
        prompt:
          en: Why is F1 so much lower than the accuracy here?
          zh: 这里的 F1 为什么比准确率低这么多？
        hint:
          en: Which cell is largest, and which formula uses it?
          zh: 哪个格子最大？哪个公式用到了它？
        right:
          text: {en: F1 gives no credit for true negatives, zh: F1 不计入真阴性}
          why:
            en: 'The {tn} true negatives lift the accuracy, but they are not in F1.'
            zh: '{tn} 个真阴性抬高了准确率，但 F1 的公式里没有 TN。'
        wrong:
          - text: {en: F1 gives no credit for true positives, zh: F1 不计入真阳性}
            why:
              en: TP is the numerator of both precision and recall.
              zh: 精确率和召回率的分子都是 TP。
          - text: {en: F1 is lower than accuracy for any model, zh: 任何模型的 F1 都低于准确率}
            why:
              en: F1 can be the higher one, as it often is when most examples are positive.
              zh: F1 也可能更高，正类占多数时就常常如此。

  - id: f1-formula
    topic: f1
    story: {en: F1 combines two other metrics into one score., zh: F1 把另外两个指标合成一个分数。}
    ask:
      - {what: formula, of: f1}

  - id: f1-in-words
    topic: f1
    scenario: comments
    matrix: {pattern: good-but-imbalanced}
    ask:
      - {what: meaning, of: f1}
      - f1

  - id: f1-spot-the-slip
    topic: f1
    scenario: mushrooms
    matrix: {pattern: too-strict}
    ask:
      - {what: find-mistake, of: f1}

  - id: f1-impossible-value
    topic: f1
    story:
      en: A model has a precision of 60% and a recall of 90%.
      zh: 某模型的精确率为 60%，召回率为 90%。
    ask:
      - what: choice
        prompt:
          en: Without calculating, which of these must be its F1?
          zh: 不用计算，它的 F1 只可能是哪一个？
        hint:
          en: Where does a harmonic mean lie, compared with the plain mean?
          zh: 与算术平均相比，调和平均偏向哪一边？
        right:
          text: '72%'
          why:
            en: F1 lies between the smaller value, 60%, and the plain mean, 75%.
            zh: F1 介于较小值 60% 和算术平均 75% 之间。
        wrong:
          - text: '75%'
            why:
              en: That is the plain mean. F1 is lower unless the two are equal.
              zh: 这是算术平均。除非两者相等，F1 总是比它低。
          - text: '36%'
            why:
              en: That leaves out the factor of 2. F1 is never below both values.
              zh: 这是漏乘了 2。F1 不可能比两者都低。
          - text: '81%'
            why:
              en: F1 leans towards the smaller value, not the larger.
              zh: F1 偏向较小的那个值，而不是较大的。

  - id: f1-best-of-three
    topic: f1
    story:
      en: Three models are compared. P is precision and R is recall.
      zh: 比较三个模型。P 表示精确率，R 表示召回率。
    ask:
      - what: choice
        prompt: {en: 'Which has the highest F1?', zh: 哪个模型的 F1 最高？}
        hint: {en: F1 is pulled towards the weaker of the two., zh: F1 会被较弱的那一项拉低。}
        right:
          text: {en: 'P = 60%, R = 60%', zh: P = 60%，R = 60%}
          why:
            en: Its F1 is 60%. It has the lowest plain mean, but no weak side.
            zh: F1 为 60%。它的算术平均最低，但没有短板。
        wrong:
          - text: {en: 'P = 100%, R = 30%', zh: P = 100%，R = 30%}
            why:
              en: The low recall pulls its F1 down to about 46%.
              zh: 召回率太低，把 F1 拉到了约 46%。
          - text: {en: 'P = 40%, R = 90%', zh: P = 40%，R = 90%}
            why:
              en: The low precision pulls its F1 down to about 55%.
              zh: 精确率太低，把 F1 拉到了约 55%。
