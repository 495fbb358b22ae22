questions:
  - id: averages-worked
    topic: averages
    story: {en: 'A model sorts {total} animal photos.', zh: '模型对 {total} 张动物照片分类。'}
    matrix:
      labels: [{en: Cat, zh: 猫}, {en: Dog, zh: 狗}, {en: Fox, zh: 狐狸}]
      counts: [[45, 4, 1], [3, 36, 1], [2, 5, 3]]
    rows: actual
    ask:
      - {what: recall, average: macro}
      - {what: recall, average: weighted}
      - {what: precision, average: micro}

  - id: averages-macro-recall
    topic: averages
    story: {en: 'A model classifies {total} pieces of rock.', zh: '模型对 {total} 块岩石分类。'}
    matrix: {pattern: weak-small-class, labels: [{en: Granite, zh: 花岗岩}, {en: Marble, zh: 大理岩}, {en: Slate, zh: 板岩}]}
    rows: actual
    ask:
      - {what: recall, average: macro}

  - id: averages-macro-against-weighted
    topic: averages
    story:
      en: 'A model names the tree in each of {total} photos.'
      zh: '模型识别 {total} 张照片中的树种。'
    matrix: {pattern: weak-small-class, labels: [{en: Pine, zh: 松树}, {en: Willow, zh: 柳树}, {en: Maple, zh: 枫树}]}
    ask:
      - {what: recall, average: weighted}
      - {what: recall, average: macro}

  - id: averages-micro
    topic: averages
    story:
      en: 'A model identifies the language of {total} messages.'
      zh: '模型识别 {total} 条消息的语种。'
    matrix: {pattern: confused-pair, labels: [{en: French, zh: 法语}, {en: Spanish, zh: 西班牙语}, {en: Italian, zh: 意大利语}]}
    rows: actual
    ask:
      - {what: precision, average: micro}
      - what: choice
        prompt:
          en: Each message has one label. What does micro precision always equal?
          zh: 每条消息只有一个标签。微平均精确率总是等于什么？
        hint:
          en: Add up TP over the classes, then TP + FP.
          zh: 把各类的 TP 加起来，再把各类的 TP + FP 加起来。
        right:
          text: {en: The accuracy, zh: 准确率}
          why:
            en: The TPs add up to the diagonal, and the predictions to the total.
            zh: 各类 TP 之和就是对角线之和，各类预测数之和就是总数。
        wrong:
          - text: {en: The macro precision, zh: 宏平均精确率}
            why:
              en: Macro gives each class one vote; micro gives each message one.
              zh: 宏平均是每类一票，微平均是每条消息一票。
          - text: {en: The error rate, zh: 错误率}
            why:
              en: Its numerator counts correct predictions, not errors.
              zh: 它的分子数的是判对的，不是判错的。

  - id: averages-macro-precision
    topic: averages
    story: {en: 'A machine sorts {total} pieces of rubbish.', zh: '分拣机对 {total} 件垃圾分类。'}
    matrix:
      labels: [{en: Paper, zh: 纸}, {en: Glass, zh: 玻璃}, {en: Metal, zh: 金属}]
      counts: [[45, 6, 9], [3, 24, 3], [2, 0, 8]]
    rows: actual
    ask:
      - {what: precision, average: macro}
      - {what: precision, average: weighted}

  - id: averages-macro-f1
    topic: averages
    story: {en: 'A model grades {total} eggs by size.', zh: '模型按大小给 {total} 个鸡蛋分级。'}
    matrix:
      labels: [{en: Small, zh: 小}, {en: Medium, zh: 中}, {en: Large, zh: 大}]
      counts: [[6, 14, 0], [4, 40, 6], [0, 21, 9]]
    rows: actual
    ask:
      - {what: f1, class: Small}
      - {what: f1, average: macro}

  - id: report-weakest-class
    topic: averages
    story: {en: 'A model sorts {total} photos of clothes.', zh: '模型对 {total} 张服装照片分类。'}
    matrix: {pattern: weak-small-class, labels: [{en: Shirt, zh: 衬衫}, {en: Coat, zh: 外套}, {en: Dress, zh: 连衣裙}, {en: Jumper, zh: 毛衣}]}
    show: report
    ask:
      - {what: weakest-class, of: f1}
      - {what: f1, average: macro}

  - id: report-weighted-f1
    topic: averages
    story: {en: A model sorts customers’ messages by purpose., zh: 模型按类型对顾客的留言分类。}
    report:
      - {label: {en: Question, zh: 咨询}, precision: 0.90, recall: 0.90, f1: 0.90, support: 700}
      - {label: {en: Praise, zh: 表扬}, precision: 0.64, recall: 0.80, f1: 0.71, support: 200}
      - {label: {en: Complaint, zh: 投诉}, precision: 0.60, recall: 0.30, f1: 0.40, support: 100}
    ask:
      - {what: f1, average: weighted}
      - {what: f1, average: macro}

  - id: report-most-missed
    topic: averages
    story:
      en: 'A recorder identifies {total} birds by their calls.'
      zh: '录音设备根据叫声识别 {total} 只鸟。'
    matrix: {pattern: weak-small-class, labels: [{en: Sparrow, zh: 麻雀}, {en: Magpie, zh: 喜鹊}, {en: Cuckoo, zh: 杜鹃}]}
    show: report
    ask:
      - {what: weakest-class, of: recall}

  - id: report-ten-digits
    topic: averages
    story:
      en: The course notes give this report for a CNN that reads house-number digits (SVHN).
      zh: 下面是课程讲义中的一份分类报告，模型是识别门牌数字（SVHN）的 CNN。
    report:
      - {label: 0, precision: 0.93, recall: 0.91, f1: 0.92, support: 1744}
      - {label: 1, precision: 0.96, recall: 0.97, f1: 0.96, support: 4915}
      - {label: 2, precision: 0.91, recall: 0.90, f1: 0.90, support: 4330}
      - {label: 3, precision: 0.90, recall: 0.88, f1: 0.89, support: 2995}
      - {label: 4, precision: 0.93, recall: 0.93, f1: 0.93, support: 2525}
      - {label: 5, precision: 0.89, recall: 0.88, f1: 0.89, support: 2244}
      - {label: 6, precision: 0.93, recall: 0.93, f1: 0.93, support: 1964}
      - {label: 7, precision: 0.93, recall: 0.94, f1: 0.93, support: 2891}
      - {label: 8, precision: 0.89, recall: 0.91, f1: 0.90, support: 2443}
      - {label: 9, precision: 0.91, recall: 0.92, f1: 0.91, support: 2745}
    ask:
      - what: choice
        prompt:
          en: A student says that 5 and 8 have the lowest F1. Which digits really do?
          zh: 一位同学说 F1 最低的是 5 和 8。实际上是哪两个？
        skill: reports
        hint: {en: Read down the F1 column only., zh: 只看 F1 这一列。}
        right:
          text: {en: '3 and 5', zh: '3 和 5'}
          why: {en: Both have an F1 of 0.89., zh: 两者的 F1 都是 0.89。}
        wrong:
          - text: {en: '5 and 8', zh: '5 和 8'}
            why:
              en: They have the lowest precision, but the F1 of 8 is 0.90.
              zh: 它们是精确率最低的，但 8 的 F1 是 0.90。
          - text: {en: '2 and 8', zh: '2 和 8'}
            why:
              en: Both have 0.90, and two digits are lower still.
              zh: 两者都是 0.90，还有两个数字更低。
      - {what: f1, average: macro}

  - id: report-ten-digits-support
    topic: averages
    story:
      en: A student says that the ten classes in this report are the same size.
      zh: 一位同学说，这份报告中十个类别的样本一样多。
    report:
      - {label: 0, precision: 0.93, recall: 0.91, f1: 0.92, support: 1744}
      - {label: 1, precision: 0.96, recall: 0.97, f1: 0.96, support: 4915}
      - {label: 2, precision: 0.91, recall: 0.90, f1: 0.90, support: 4330}
      - {label: 3, precision: 0.90, recall: 0.88, f1: 0.89, support: 2995}
      - {label: 4, precision: 0.93, recall: 0.93, f1: 0.93, support: 2525}
      - {label: 5, precision: 0.89, recall: 0.88, f1: 0.89, support: 2244}
      - {label: 6, precision: 0.93, recall: 0.93, f1: 0.93, support: 1964}
      - {label: 7, precision: 0.93, recall: 0.94, f1: 0.93, support: 2891}
      - {label: 8, precision: 0.89, recall: 0.91, f1: 0.90, support: 2443}
      - {label: 9, precision: 0.91, recall: 0.92, f1: 0.91, support: 2745}
    ask:
      - what: choice
        prompt: {en: 'Is the student right?', zh: 这位同学说得对吗？}
        skill: reports
        hint: {en: 'Which column counts examples?', zh: 哪一列表示样本数？}
        right:
          text:
            en: 'No: support runs from 1,744 to 4,915'
            zh: 不对：样本数从 1,744 到 4,915 不等
          why:
            en: Support is the number of real examples. There are nearly three 1s for each 0.
            zh: support 是各类的真实样本数。数字 1 的样本数接近数字 0 的三倍。
        wrong:
          - text: {en: 'Yes: every F1 is between 0.89 and 0.96', zh: 对：F1 都在 0.89 到 0.96 之间}
            why:
              en: That shows even performance, not equal class sizes.
              zh: 这只说明各类表现接近，不说明样本一样多。
          - text: {en: 'No: recall runs from 0.88 to 0.97', zh: 不对：召回率从 0.88 到 0.97 不等}
            why:
              en: The classes do differ in size, but recall is no evidence of that.
              zh: 各类的样本数确实不同，但召回率说明不了这一点。
      - what: choice
        prompt:
          en: What does the 0.88 in the row for 3 mean?
          zh: 数字 3 那一行的 0.88 是什么意思？
        skill: reports
        hint:
          en: Find its column, then think of that metric’s denominator.
          zh: 先看它在哪一列，再想这个指标的分母。
        right:
          text: {en: '88% of the real 3s are found', zh: 真实的 3 有 88% 被认了出来}
          why:
            en: It is the recall, a share of the 2,995 real 3s.
            zh: 这是召回率，分母是 2,995 个真实的 3。
        wrong:
          - text: {en: '88% of the predicted 3s are right', zh: 预测为 3 的有 88% 是对的}
            why:
              en: That describes precision, which is 0.90.
              zh: 这说的是精确率，而精确率是 0.90。
          - text: {en: '88% of all the images are read correctly', zh: 全部图片有 88% 判对了}
            why: {en: Each row is about one digit only., zh: 每一行只针对一个数字。}

  - id: averages-which-shows-the-weak-class
    topic: averages
    story:
      en: 'A student writes: “With imbalanced classes, use the weighted average to see whether a rare class is failing.”'
      zh: 一位同学写道：“类别不平衡时，要用加权平均来看稀有类别是不是表现很差。”
    ask:
      - what: choice
        prompt: {en: 'Which average would really show it best?', zh: 其实哪种平均最能反映这个问题？}
        hint:
          en: How much say does a rare class get in each?
          zh: 稀有类别在每种平均里各占多大分量？
        right:
          text: {en: The macro average, zh: 宏平均}
          why:
            en: Every class counts equally, so a weak rare class pulls it down.
            zh: 每一类的分量相同，稀有类别差，它就会明显下降。
        wrong:
          - text: {en: The weighted average, zh: 加权平均}
            why:
              en: A rare class gets a tiny weight, so its failure is hidden.
              zh: 稀有类别的权重很小，表现再差也会被掩盖。
          - text: {en: The micro average, zh: 微平均}
            why:
              en: Pooling the counts lets the large classes dominate.
              zh: 把计数汇总之后，结果由大类主导。

  - id: averages-read-the-gap
    topic: averages
    story:
      en: A report gives a weighted F1 of 0.91 and a macro F1 of 0.62.
      zh: 某报告中，加权平均 F1 为 0.91，宏平均 F1 为 0.62。
    ask:
      - what: choice
        prompt: {en: 'What explains the gap?', zh: 为什么相差这么大？}
        skill: reports
        hint:
          en: The two average the same scores with different weights.
          zh: 两者平均的是同一组 F1，只是权重不同。
        right:
          text: {en: Small classes score worse than large ones, zh: 小类的 F1 比大类低}
          why:
            en: Weighting by size favours the large classes, and here it raises the average.
            zh: 按样本数加权时大类的分量更重，而这里加权后的平均值更高。
        wrong:
          - text: {en: Large classes score worse than small ones, zh: 大类的 F1 比小类低}
            why:
              en: Then the weighted average would be the lower one.
              zh: 那样的话，加权平均应该更低。
          - text: {en: The classes are all of the same size, zh: 各类的样本数都相同}
            why: {en: Then the two averages would be equal., zh: 那样的话，两种平均应该相等。}
