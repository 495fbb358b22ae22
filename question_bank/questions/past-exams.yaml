questions:
  - id: past-2024
    topic: metrics
    story:
      en: A classifier gives this confusion matrix on a test set.
      zh: 某分类器在测试集上的混淆矩阵如下。
    matrix: {tp: 500, fp: 400, fn: 0, tn: 100}
    ask:
      - {what: accuracy, marks: 0.5}
      - {what: precision, marks: 0.5}
      - {what: recall, marks: 0.5}
      - {what: interpretation, steps: {observe: 1.5, explain: 1}}
  - id: past-practice
    topic: imbalance
    story:
      en: A model is tested on {total} examples, with these results.
      zh: 用 {total} 个样本测试某模型，结果如下。
    matrix: {tp: 5, fp: 20, fn: 10, tn: 65}
    ask:
      - accuracy
      - recall
      - {what: interpretation, steps: {observe: 0.5, explain: 0.5}}
