questions:
  - id: method-worked
    topic: method
    story:
      en: A model is 99% accurate on its training set. Here are its results on similar data that it has never seen.
      zh: 某模型在训练集上的准确率是 99%。它在没见过的同类数据上结果如下。
    matrix: {tp: 36, fp: 16, fn: 14, tn: 34}
    ask:
      - accuracy
      - what: choice
        prompt:
          en: What does the gap between the two accuracies suggest?
          zh: 两个准确率的差距说明了什么？
        hint: {en: 'On which data does the model do well?', zh: 模型在哪部分数据上表现好？}
        right:
          text: {en: Overfitting, zh: 过拟合}
          why:
            en: It has learnt details of the training set that do not carry over.
            zh: 它记住了训练集的细节，换了数据就不管用了。
        wrong:
          - text: {en: Underfitting, zh: 欠拟合}
            why:
              en: An underfitted model does poorly on its training set too.
              zh: 欠拟合的模型在训练集上也表现不好。
          - text: {en: Class imbalance, zh: 类别不平衡}
            why: {en: The matrix has 50 examples of each class., zh: 矩阵中两类各有 50 个样本。}

  - id: method-which-set-tunes
    topic: method
    story: {en: You must choose among five learning rates., zh: 你要从五个学习率中选一个。}
    ask:
      - what: choice
        prompt: {en: 'Which score should decide?', zh: 应该根据哪个分数来选？}
        hint:
          en: You need unseen data, and must keep some for the final report.
          zh: 既要用模型没学过的数据，又要给最终评估留一份。
        right:
          text: {en: The validation score, zh: 验证集上的分数}
          why:
            en: That set exists for such choices, and leaves the test set untouched.
            zh: 验证集就是用来做这类选择的，这样测试集才不受影响。
        wrong:
          - text: {en: The training score, zh: 训练集上的分数}
            why:
              en: It rewards memorising, and says little about new data.
              zh: 死记硬背也能在训练集上拿高分，反映不了在新数据上的表现。
          - text: {en: The test score, zh: 测试集上的分数}
            why:
              en: A test set that guides a choice gives too hopeful a final score.
              zh: 测试集一旦参与选择，最终的分数就会偏乐观。

  - id: method-which-score-to-report
    topic: method
    story:
      en: After much tuning, a model scores 98% on the training set, 93% on the validation set and 91% on the test set, used once.
      zh: 反复调参之后，模型在训练集、验证集、测试集上的准确率分别是 98%、93%、91%。测试集只用了一次。
    ask:
      - what: choice
        prompt:
          en: Which figure best estimates its accuracy on new data?
          zh: 哪个数字最适合用来估计它在新数据上的准确率？
        hint: {en: 'Which data had no influence on the model?', zh: 哪部分数据对模型没有任何影响？}
        right:
          text: '91%'
          why:
            en: Only the test set played no part in building the model.
            zh: 只有测试集完全没有参与模型的构建。
        wrong:
          - text: '93%'
            why:
              en: The settings were chosen to make this figure high.
              zh: 调参的目标就是让这个数字变高，所以它偏乐观。
          - text: '98%'
            why:
              en: The model has already seen those answers.
              zh: 这些样本的答案，模型早就见过了。
          - text: {en: '94%, the mean', zh: '94%，三者的平均'}
            why:
              en: That mixes two flattering figures into the fair one.
              zh: 这是把两个偏高的数字和可信的那个混在了一起。

  - id: method-best-of-twenty
    topic: method
    story:
      en: A team trains 20 models, runs each on the test set, and publishes the best score.
      zh: 某团队训练了 20 个模型，逐个在测试集上评估，然后公布了最高分。
    ask:
      - what: choice
        prompt: {en: 'What should we think of that score?', zh: 应该怎样看待这个分数？}
        hint: {en: 'Did the test set influence a decision?', zh: 测试集有没有影响某个决定？}
        right:
          text: {en: It is probably too high, zh: 它很可能偏高}
          why:
            en: The winner was partly lucky on this test set, which is now contaminated.
            zh: 胜出的模型有运气成分，这个测试集已经被污染了。
        wrong:
          - text: {en: It is probably too low, zh: 它很可能偏低}
            why:
              en: Taking the best of many noisy scores errs upwards.
              zh: 从许多有波动的分数中挑最高的，结果往往偏高。
          - text: {en: 'It is fair, as no model trained on the test set', zh: 它是可信的，因为没拿测试集训练}
            why:
              en: Choosing a model by a set also lets that set’s information in.
              zh: 用测试集挑选模型，同样是利用了它的信息。

  - id: method-scaling-first
    topic: method
    story:
      en: A student scales every feature by the mean and spread of all the data, then splits it into training and test sets.
      zh: 一位同学先用全部数据的均值和标准差做标准化，再划分训练集和测试集。
    ask:
      - what: choice
        prompt: {en: 'What should the student have done?', zh: 正确的做法是什么？}
        hint:
          en: Nothing that the model uses should be learnt from the test set.
          zh: 模型用到的任何东西，都不该从测试集中得来。
        right:
          text:
            en: Split, then scale both by the training set’s figures
            zh: 先划分，两边都用训练集的统计量
          why:
            en: The test set then has no influence, just like future data.
            zh: 这样测试集不产生任何影响，和将来的新数据一样。
        wrong:
          - text:
              en: Split, then scale both by the test set’s figures
              zh: 先划分，两边都用测试集的统计量
            why:
              en: That feeds the test set straight into training.
              zh: 这等于把测试集的信息直接带进了训练。
          - text:
              en: Nothing different, because no labels were used
              zh: 不用改，因为没有用到标签
            why:
              en: The test examples still helped to set the mean and the spread.
              zh: 测试样本仍然参与了均值和标准差的计算。

  - id: method-same-patient
    topic: method
    story:
      en: Each patient has ten similar scans. The scans are split at random into training and test sets. The model is meant for new patients.
      zh: 每位病人有十张相似的影像。所有影像被随机分入训练集和测试集。模型将用于新的病人。
    ask:
      - what: choice
        prompt: {en: 'What is the flaw?', zh: 问题出在哪里？}
        hint:
          en: Is a test scan really new to the model?
          zh: 测试集里的影像，对模型来说真的是全新的吗？
        right:
          text: {en: One patient’s scans can be in both sets, zh: 同一位病人的影像会分到两边}
          why:
            en: The model can score by recognising the patient. Split by patient instead.
            zh: 模型只要认出是哪位病人就能答对。应该按病人来划分。
        wrong:
          - text: {en: Ten scans are too many for one patient, zh: 每位病人十张影像太多了}
            why:
              en: Many scans are fine, if they all stay on one side of the split.
              zh: 影像多没关系，只要都分在同一边。
          - text: {en: A random split is wrong for any data set, zh: 任何数据都不该随机划分}
            why:
              en: It works well when the examples are independent.
              zh: 样本相互独立时，随机划分没有问题。

  - id: method-copying-before-splitting
    topic: method
    story:
      en: To balance the classes, a student copies each rare example ten times, then splits the data at random.
      zh: 为了平衡类别，一位同学把每个少数类样本复制了十份，然后随机划分数据。
    ask:
      - what: choice
        prompt: {en: 'Why can the test recall not be trusted?', zh: 为什么测试集上的召回率不可信？}
        hint: {en: 'Where do the copies of one example end up?', zh: 同一个样本的副本会被分到哪里？}
        right:
          text: {en: Copies of test examples were trained on, zh: 测试样本的副本参与了训练}
          why:
            en: The model is tested on what it has seen. Split first, and copy only training data.
            zh: 这相当于拿做过的题来考模型。应该先划分，只复制训练集中的样本。
        wrong:
          - text: {en: Recall has no meaning on balanced classes, zh: 类别平衡时召回率没有意义}
            why:
              en: Recall makes sense whenever there are actual positives.
              zh: 只要有真实的正类，召回率就有意义。
          - text: {en: The test set now holds too few rare examples, zh: 测试集里的少数类样本太少了}
            why:
              en: It holds more than before. The trouble is that they are not new.
              zh: 其实比原来更多，问题在于它们不是新样本。

  - id: method-when-to-stop
    topic: method
    story:
      en: After epoch 12, the training loss keeps falling, but the validation loss rises steadily.
      zh: 第 12 轮之后，训练损失继续下降，验证损失却持续上升。
    ask:
      - what: choice
        prompt: {en: 'Which version of the model should be kept?', zh: 应该保留哪个版本的模型？}
        hint:
          en: Which loss tells you about unseen data?
          zh: 哪个损失反映模型在新数据上的表现？
        right:
          text: {en: The one with the lowest validation loss, zh: 验证损失最低的那个}
          why:
            en: After that point the model is overfitting. This is early stopping.
            zh: 再往后模型就开始过拟合了。这种做法叫早停。
        wrong:
          - text: {en: The one with the lowest training loss, zh: 训练损失最低的那个}
            why:
              en: That is the last one, which has overfitted most.
              zh: 那是最后一轮的模型，过拟合最严重。
          - text: {en: The one with the lowest loss on the test set, zh: 测试损失最低的那个}
            why:
              en: Choosing the epoch by the test set contaminates it.
              zh: 用测试集来选轮数，会污染测试集。

  - id: method-sensible-split
    topic: method
    story: {en: 'You have 10,000 labelled examples.', zh: '你有 10,000 个带标签的样本。'}
    ask:
      - what: choice
        prompt:
          en: Which is a usual split into training, validation and test sets?
          zh: 训练集、验证集、测试集通常怎样划分？
        hint:
          en: Which of the three jobs needs the most data?
          zh: 三项任务中，哪一项最需要数据？
        right:
          text: {en: '70%, 15%, 15%', zh: '70%、15%、15%'}
          why:
            en: Most data goes to learning, with enough left to tune and to test.
            zh: 大部分用于学习，同时给调参和测试留足样本。
        wrong:
          - text: {en: '15%, 15%, 70%', zh: '15%、15%、70%'}
            why:
              en: That leaves the model very little to learn from.
              zh: 这样可供模型学习的数据太少了。
          - text: {en: '85%, 15%, 0%', zh: '85%、15%、0%'}
            why:
              en: That leaves no untouched data for the final score.
              zh: 这样就没有干净的数据来做最终评估了。

  - id: method-which-is-allowed
    topic: method
    story:
      en: A project is nearly finished, and its test set is still unused.
      zh: 某项目即将完成，测试集还没有用过。
    ask:
      - what: choice
        prompt: {en: 'Which use keeps the test score fair?', zh: 哪种用法能保证测试分数可信？}
        hint: {en: 'Does the result feed back into the model?', zh: 测试结果会不会反过来影响模型？}
        right:
          text: {en: Score the finished model once, zh: 对最终的模型评估一次}
          why:
            en: No decision depends on the result, so it is a fair estimate.
            zh: 没有任何决定依赖这个结果，所以这个估计是可信的。
        wrong:
          - text: {en: Pick the threshold with the best F1, zh: 选出 F1 最高的阈值}
            why:
              en: 'A threshold is a setting like any other: choose it on the validation set.'
              zh: 阈值也是要调的参数，应该在验证集上选。
          - text: {en: 'Study its errors, retrain and test again', zh: 分析错例，重新训练后再测}
            why:
              en: The new model would be shaped by the test set.
              zh: 这样新模型就受到了测试集的影响。

  - id: method-keep-the-shares
    topic: method
    story:
      en: Only 20 of 2,000 examples are positive. A random split happens to put no positives in the test set.
      zh: '2,000 个样本中只有 20 个属于正类。随机划分后，测试集里恰好一个正类样本都没有。'
    ask:
      - what: choice
        prompt: {en: 'What is the best remedy?', zh: 最好的解决办法是什么？}
        hint: {en: Each set should look like the whole., zh: 每个子集都应该和整体相似。}
        right:
          text: {en: Split each class in the same proportions, zh: 每一类都按相同的比例划分}
          why:
            en: 'This is a stratified split: every set gets its share of positives.'
            zh: 这叫分层划分，每个子集都能按比例分到正类样本。
        wrong:
          - text:
              en: Copy some training positives into the test set
              zh: 把训练集的一些正类样本复制到测试集
            why:
              en: The model would be tested on examples that it has learnt.
              zh: 那样就是拿模型学过的样本来测试。
          - text: {en: Keep the split and report only the accuracy, zh: 划分不变，只报告准确率}
            why:
              en: That would say nothing about finding positives.
              zh: 这完全反映不了模型找出正类的能力。
