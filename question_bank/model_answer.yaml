# Each slot gives its first sentence whose `when` holds of the matrix, or nothing.
# An empty sentence keeps a slot silent.
model_answer:
  - step: state
    sentences:
      - when: [one-class]
        en: 'The accuracy is {accuracy}, the precision is {precision} and the recall is {recall}.'
        zh: '准确率为 {accuracy}，精确率为 {precision}，召回率为 {recall}。'
      - when: [never-positive]
        en: 'The accuracy is {accuracy}, the recall is {recall} and the precision is undefined.'
        zh: '准确率为 {accuracy}，召回率为 {recall}，精确率没有定义。'
      - en: 'The accuracy is {accuracy}, the precision is {precision}, the recall is {recall} and the F1 score is {f1}.'
        zh: '准确率为 {accuracy}，精确率为 {precision}，召回率为 {recall}，F1 为 {f1}。'

  - step: observe
    sentences:
      - when: [perfect-recall]
        en: 'The model finds all of the {positives}.'
        zh: '模型找出了全部{positives}。'
      - when: [high-recall]
        en: 'The model is good at finding {positives}: it finds {tp} of the {actual_positive}.'
        zh: '模型擅长找出{positives}：{actual_positive} {unit}中找出了 {tp} {unit}。'
      - when: [middling-recall]
        en: 'The recall is moderate: the model misses {fn} of the {actual_positive} {positives}.'
        zh: '召回率一般：{actual_positive} {unit}{positives}中，模型漏掉了 {fn} {unit}。'
      - when: [zero-recall]
        en: 'The model misses all of the {positives}.'
        zh: '模型漏掉了全部{positives}。'
      - when: [low-recall]
        en: 'The model is poor at finding {positives}: it misses {fn} of the {actual_positive}.'
        zh: '模型不擅长找出{positives}：{actual_positive} {unit}中漏掉了 {fn} {unit}。'
  - step: observe
    sentences:
      - when: [high-specificity]
        en: 'It is good at recognising {negatives}.'
        zh: '它对{negatives}的识别效果很好。'
      - when: [middling-specificity]
        en: 'It wrongly flags {fp} of the {actual_negative} {negatives}.'
        zh: '{actual_negative} {unit}{negatives}中，有 {fp} {unit}被它误报。'
      - when: [low-specificity]
        en: 'It is poor at recognising {negatives}: it wrongly flags {fp} of the {actual_negative}.'
        zh: '它对{negatives}的识别效果很差：{actual_negative} {unit}中误报了 {fp} {unit}。'
  - step: observe
    sentences:
      - {when: [one-class], en: '', zh: ''}
      - when: [perfect-precision]
        en: 'It raises no false alarms.'
        zh: '它没有任何误报。'
      - when: [high-precision, high-specificity]
        en: 'Its precision is high, so its alarms can usually be trusted.'
        zh: '精确率高，它发出的警报通常可信。'
      - when: [low-precision]
        en: 'Its precision is low, so most of its alarms are false.'
        zh: '精确率低，它发出的警报大多是误报。'

  - step: explain
    sentences:
      - when: [one-class]
        en: 'The test set contains only {majority}, so it says nothing about the other class.'
        zh: '测试集里只有{majority}，无法反映模型在另一类上的表现。'
      - when: [imbalanced, good]
        en: 'The classes are imbalanced, since {majority} make up {baseline} of the data, but the model handles both classes well.'
        zh: '{majority}占数据的 {baseline}，类别不平衡，但模型在两类上都表现良好。'
      - when: [misleading-accuracy]
        en: 'The accuracy is misleading because the classes are imbalanced: {majority} make up {baseline} of the data.'
        zh: '准确率有误导性，因为类别不平衡：{majority}占数据的 {baseline}。'
      - when: [imbalanced]
        en: 'The classes are imbalanced: {majority} make up {baseline} of the data, so the accuracy mainly reflects that class.'
        zh: '类别不平衡：{majority}占数据的 {baseline}，准确率主要反映的是这一类。'
      - when: [balanced, good]
        en: 'The classes are balanced, so the accuracy can be trusted.'
        zh: '类别是平衡的，所以准确率可信。'
      - when: [balanced]
        en: 'The classes are balanced, so the errors do not come from class imbalance.'
        zh: '类别是平衡的，所以这些错误不是类别不平衡造成的。'
      - en: 'The classes are somewhat imbalanced: {majority} make up {baseline} of the data.'
        zh: '类别有些不平衡：{majority}占数据的 {baseline}。'
  - step: explain
    sentences:
      - {when: [one-class], en: '', zh: ''}
      - when: [below-baseline]
        en: 'A model that always predicts “{majority_class}” would score {baseline}, which beats this model.'
        zh: '全部预测为“{majority_class}”就有 {baseline} 的准确率，比这个模型还高。'
      - when: [at-baseline]
        en: 'A model that always predicts “{majority_class}” would also score {baseline}.'
        zh: '全部预测为“{majority_class}”，准确率同样是 {baseline}。'
      - when: [imbalanced, good]
        en: 'It beats the {baseline} that a model would score by always predicting “{majority_class}”.'
        zh: '全部预测为“{majority_class}”的准确率是 {baseline}，这个模型超过了这条基线。'
      - when: [imbalanced]
        en: 'A model that always predicts “{majority_class}” would already score {baseline}.'
        zh: '全部预测为“{majority_class}”，准确率就已经有 {baseline}。'
  - step: explain
    sentences:
      - {when: [one-class], en: '', zh: ''}
      - when: [never-positive]
        en: 'This model always predicts “{negative}”.'
        zh: '这个模型一律预测为“{negative}”。'
      - when: [always-positive]
        en: 'This model always predicts “{positive}”.'
        zh: '这个模型一律预测为“{positive}”。'
      - {when: [good], en: '', zh: ''}
      - when: [lax]
        en: 'The threshold appears to be lax: this model predicts “{positive}” for {flagged_share} of the {items}.'
        zh: '阈值看来偏松：这个模型把 {flagged_share} 的{items}都预测为“{positive}”。'
      - when: [strict]
        en: 'The threshold appears to be strict: this model predicts “{positive}” for only {flagged_share} of the {items}.'
        zh: '阈值看来偏严：这个模型只把 {flagged_share} 的{items}预测为“{positive}”。'
      - {when: [more-false-alarms, low-recall], en: '', zh: ''}
      - when: [more-false-alarms]
        en: 'This model predicts “{positive}” too often: it makes more false alarms than misses.'
        zh: '这个模型预测“{positive}”的次数偏多：误报多于漏报。'
      - when: [more-misses]
        en: 'This model predicts “{positive}” too rarely: it makes more misses than false alarms.'
        zh: '这个模型预测“{positive}”的次数偏少：漏报多于误报。'

  - step: conclude
    sentences:
      - when: [one-class]
        en: 'It should be tested on both classes before it is used.'
        zh: '使用之前，应当用包含两类样本的数据重新测试。'
      - when: [no-skill]
        en: 'If the goal is to tell {positives} from {negatives}, the model should not be used, because it is no better than guessing.'
        zh: '如果目标是区分{positives}和{negatives}，就不该使用这个模型，因为它并不比瞎猜强。'
      - when: [good]
        en: 'If the goal is to find most {positives} with few false alarms, the model is suitable for use.'
        zh: '如果目标是找出大多数{positives}，同时少误报，这个模型可以使用。'
      - when: [low-specificity]
        en: 'A false alarm {false_alarm}, so if false alarms matter, the model should not be used.'
        zh: '误报{false_alarm}，所以只要在意误报，就不该使用这个模型。'
      - when: [high-recall, high-precision]
        en: 'If the goal is to find most {positives}, the model is suitable for use.'
        zh: '如果目标是找出大多数{positives}，这个模型可以使用。'
      - when: [high-recall, alarms-costly]
        en: 'A false alarm {false_alarm}, which is the costlier error, so the model should not be used as it is.'
        zh: '误报{false_alarm}，是代价更大的错误，所以这个模型还不能直接使用。'
      - when: [high-recall]
        en: 'A miss {miss}, so if finding {positives} matters most, the model is useful as a first screening step.'
        zh: '漏报{miss}，所以如果最看重找出{positives}，这个模型可以用于初筛。'
      - when: [high-precision, high-specificity, alarms-costly, low-recall]
        en: 'A false alarm {false_alarm}, so if avoiding false alarms matters most, the model can be used, although it misses most {positives}.'
        zh: '误报{false_alarm}，所以如果最看重避免误报，这个模型可以使用，只是会漏掉大多数{positives}。'
      - when: [high-precision, high-specificity, alarms-costly]
        en: 'A false alarm {false_alarm}, so if avoiding false alarms matters most, the model is suitable for use.'
        zh: '误报{false_alarm}，所以如果最看重避免误报，这个模型可以使用。'
      - when: [low-precision, alarms-costly]
        en: 'A false alarm {false_alarm}, which is the costlier error, so the model should not be used.'
        zh: '误报{false_alarm}，是代价更大的错误，所以不该使用这个模型。'
      - when: [middling-precision, alarms-costly]
        en: 'A false alarm {false_alarm}, so if we cannot afford false alarms, the model is not good enough to use.'
        zh: '误报{false_alarm}，所以如果不能容忍误报，这个模型还不够好。'
      - when: [low-recall]
        en: 'A miss {miss}, so if the goal is to find {positives}, the model should not be used.'
        zh: '漏报{miss}，所以如果目标是找出{positives}，就不该使用这个模型。'
      - en: 'A miss {miss}, so if we cannot afford to miss {positives}, the model is not good enough to use.'
        zh: '漏报{miss}，所以如果不能容忍漏掉{positives}，这个模型还不够好。'
