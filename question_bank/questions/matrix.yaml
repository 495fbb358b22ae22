questions:
  - id: matrix-four-outcomes
    topic: matrix
    scenario: clinic
    matrix: {tp: 12, fp: 6, fn: 8, tn: 74}
    ask: [tp, fp, fn, tn]

  - id: matrix-actual-in-rows
    topic: matrix
    scenario: spam
    matrix: {pattern: middling, exposes: [swapped-fp-fn]}
    rows: actual
    ask: [fp, fn]

  - id: matrix-negative-first
    topic: matrix
    scenario: intrusion
    matrix: {pattern: false-alarm-flood}
    rows: actual
    negative_first: true
    ask: [tp, fp, fn, tn]

  - id: matrix-find-the-miss
    topic: matrix
    scenario: wildfire
    matrix: {pattern: imbalance-trap}
    ask:
      - {what: which-cell, of: fn}
      - {what: which-cell, of: tn}

  - id: matrix-find-the-false-alarm
    topic: matrix
    scenario: accounts
    matrix: {pattern: middling}
    rows: actual
    ask:
      - {what: which-cell, of: fp}
      - {what: which-cell, of: tp}

  - id: matrix-type-one
    topic: matrix
    scenario: plagiarism
    matrix: {pattern: good-but-imbalanced}
    ask:
      - {what: error-type, of: fp}
      - fp

  - id: matrix-type-two
    topic: matrix
    scenario: tumours
    matrix: {pattern: too-strict}
    negative_first: true
    ask:
      - {what: error-type, of: fn}
      - fn

  - id: matrix-both-error-types
    topic: matrix
    scenario: loans
    matrix: {pattern: middling, exposes: [swapped-fp-fn]}
    rows: actual
    ask:
      - what: choice
        prompt: {en: 'How many errors of each type are there?', zh: 第一类错误和第二类错误各有多少？}
        skill: error-types
        hint:
          en: Type I is a false alarm and Type II is a miss. Check the axes.
          zh: 第一类错误是误报，第二类错误是漏报。先看清行和列。
        right:
          text: {en: 'Type I: {fp}; Type II: {fn}', zh: '第一类 {fp} 笔，第二类 {fn} 笔'}
          why:
            en: 'The model calls {fp} good loans bad (FP), and {fn} bad loans good (FN).'
            zh: '{fp} 笔正常贷款被判为违约（FP），{fn} 笔违约贷款被判为正常（FN）。'
        wrong:
          - text: {en: 'Type I: {fn}; Type II: {fp}', zh: '第一类 {fn} 笔，第二类 {fp} 笔'}
            why:
              en: That swaps them. A Type I error is a good loan that is called bad.
              zh: 弄反了。第一类错误是正常贷款被判为违约。
          - text: {en: 'Type I: {tp}; Type II: {fn}', zh: '第一类 {tp} 笔，第二类 {fn} 笔'}
            why:
              en: 'The {tp} bad loans that the model finds are true positives, not errors.'
              zh: '被找出的 {tp} 笔违约贷款是真阳性，不是错误。'

  - id: matrix-error-type-in-a-story
    topic: matrix
    scenario: returns
    matrix: {tp: 70, fp: 12, fn: 10, tn: 8}
    show: story
    ask:
      - what: choice
        prompt: {en: 'How many Type I errors does the model make?', zh: 模型犯了多少次第一类错误？}
        skill: error-types
        hint:
          en: A Type I error is a false alarm. How many of the alarms are wrong?
          zh: 第一类错误是误报。判为“故障”的手机中，有多少是判错的？
        right:
          text: '12'
          why:
            en: Of the 82 phones that it calls faulty, 70 are faulty and 12 are not.
            zh: 判为故障的 82 部中有 70 部是对的，其余 12 部是误报。
        wrong:
          - text: '10'
            why:
              en: Those are the 80 - 70 faulty phones that it misses, the Type II errors.
              zh: 80 - 70 = 10 是漏掉的故障手机，属于第二类错误。
          - text: '22'
            why: {en: That counts the errors of both types., zh: 这是两类错误的总数。}
          - text: '8'
            why:
              en: Those are the 20 - 12 working phones that it gets right.
              zh: 20 - 12 = 8 是判对的正常手机，不是错误。

  - id: matrix-from-story
    topic: matrix
    scenario: leaves
    matrix: {pattern: middling, exposes: [swapped-fp-fn]}
    show: story
    ask: [tp, fp, fn, tn]

  - id: matrix-story-to-metrics
    topic: matrix
    scenario: fraud
    matrix: {pattern: false-alarm-flood}
    show: story
    ask: [fp, fn, precision]

  - id: matrix-story-to-accuracy
    topic: matrix
    scenario: outbreak
    matrix: {pattern: positive-majority}
    show: story
    ask: [tn, accuracy]

  - id: matrix-from-labels
    topic: matrix
    scenario: pets
    matrix: {pattern: small, exposes: [swapped-fp-fn]}
    show: labels
    ask: [tp, fp, fn, tn]

  - id: matrix-labels-to-metrics
    topic: matrix
    scenario: rain
    matrix: {pattern: small, exposes: [swapped-fp-fn]}
    show: labels
    ask: [precision, recall]

  - id: matrix-labels-to-accuracy
    topic: matrix
    story:
      en: 'Here are the true and predicted labels of {total} examples.'
      zh: '下面是 {total} 个样本的真实标签和预测标签。'
    matrix: {pattern: small, exposes: [swapped-fp-fn]}
    show: labels
    ask: [fp, fn, accuracy]

  - id: matrix-precision-in-words
    topic: matrix
    scenario: spam
    matrix: {pattern: too-strict}
    ask:
      - {what: meaning, of: precision}
      - precision

  - id: matrix-recall-in-words
    topic: matrix
    scenario: clinic
    matrix: {pattern: false-alarm-flood}
    ask:
      - {what: meaning, of: recall}
      - recall

  - id: matrix-accuracy-in-words
    topic: matrix
    scenario: bottles
    matrix: {pattern: really-good}
    ask:
      - {what: meaning, of: accuracy}
      - accuracy

  - id: matrix-mislabelled-cell
    topic: matrix
    story:
      en: 'A revision card says: “A sick patient whom the test calls healthy is a true negative.” Sick is the positive class.'
      zh: 复习卡片上写着：“病人被判为健康，叫作真阴性。”这里以患病为正类。
    ask:
      - what: choice
        prompt: {en: 'What should the card call this outcome?', zh: 这种结果应该叫什么？}
        hint:
          en: Ask what the test said, then whether it was right.
          zh: 先看检测结果是什么，再看它判得对不对。
        right:
          text: {en: A false negative, zh: 假阴性}
          why:
            en: 'The test said negative and was wrong: this is the missed case.'
            zh: 检测结果是阴性，而且判错了，这就是漏报。
        wrong:
          - text: {en: A false positive, zh: 假阳性}
            why:
              en: That is a healthy patient whom the test calls sick.
              zh: 假阳性是健康的人被判为患病。
          - text: {en: A true positive, zh: 真阳性}
            why:
              en: That is a sick patient whom the test calls sick.
              zh: 真阳性是病人被判为患病。
          - text: {en: 'A true negative, as it says', zh: 就叫真阴性，没写错}
            why:
              en: '“True” means that the test was right, and here it was wrong.'
              zh: '“真”表示判对了，而这里判错了。'

  - id: matrix-true-class-header
    topic: matrix
    story:
      en: An exam’s matrix has “True class” written above two columns, “Positive” and “Negative”.
      zh: 试卷上的矩阵有 Positive 和 Negative 两列，上方写着 True class。
    ask:
      - what: choice
        prompt:
          en: What does the “Positive” column add up to?
          zh: Positive 这一列的总和是什么？
        hint:
          en: '“True class” means the class that an example really has.'
          zh: True class 指样本实际所属的类别。
        right:
          text: TP + FN
          why:
            en: The column holds every actual positive, whether found or missed.
            zh: 这一列是所有真实的正类样本，找出的和漏掉的都在内。
        wrong:
          - text: TP + FP
            why:
              en: Those are the predicted positives, which form a row here.
              zh: 这是预测为正的样本，在这个矩阵里是一行。
          - text: TP + TN
            why:
              en: Those are the correct predictions. In this heading, “true” means actual.
              zh: 这是判对的样本。表头里的 true 是“真实”，不是“判对”。

  - id: matrix-smoke-alarm
    topic: matrix
    story:
      en: A smoke alarm goes off because of steam from a kettle. Fire is the positive class.
      zh: 水壶冒出的蒸汽触发了烟雾报警器。这里以起火为正类。
    ask:
      - what: choice
        prompt: {en: 'What kind of outcome is this?', zh: 这属于哪种结果？}
        skill: error-types
        hint:
          en: What did the alarm predict, and was it right?
          zh: 报警器的判断是什么？判对了吗？
        right:
          text: {en: 'A false positive, or Type I error', zh: 假阳性，即第一类错误}
          why:
            en: 'The alarm said “fire” and there was none: a false alarm, or Type I error.'
            zh: 没有起火却报了警，是误报，也就是第一类错误。
        wrong:
          - text: {en: 'A false positive, or Type II error', zh: 假阳性，即第二类错误}
            why:
              en: It is a false positive, but a Type II error is a miss.
              zh: 确实是假阳性，但第二类错误指的是漏报。
          - text: {en: 'A false negative, or Type II error', zh: 假阴性，即第二类错误}
            why: {en: That would be a real fire with no alarm., zh: 假阴性是真的起火了却没有报警。}
          - text: {en: 'A false negative, or Type I error', zh: 假阴性，即第一类错误}
            why:
              en: The alarm went off, so the prediction was positive.
              zh: 报警器响了，说明预测结果是阳性。

  - id: matrix-swap-the-classes
    topic: matrix
    story:
      en: We keep a model’s predictions, but decide to call the other class positive.
      zh: 模型的预测保持不变，只是改用另一类作为正类。
    ask:
      - what: choice
        prompt: {en: 'What do the old false positives become?', zh: 原来的假阳性变成了什么？}
        hint:
          en: A wrong prediction stays wrong, whatever we call the classes.
          zh: 不管类别怎么称呼，判错的仍然是判错的。
        right:
          text: {en: False negatives, zh: 假阴性}
          why:
            en: They are still wrong, and the class predicted for them is now called negative.
            zh: 它们仍然是判错的，而被判成的那一类现在叫负类。
        wrong:
          - text: {en: True negatives, zh: 真阴性}
            why:
              en: Renaming the classes cannot make an error correct.
              zh: 给类别换个名字，不会让错的变成对的。
          - text: {en: Still false positives, zh: 仍是假阳性}
            why:
              en: The class predicted for them is no longer the positive one.
              zh: 它们被判成的那一类已经不是正类了。
