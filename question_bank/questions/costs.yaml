questions:
  - id: costs-worked
    topic: costs
    scenario: welds
    matrix: {tp: 10, fp: 5, fn: 10, tn: 175}
    rival: {tp: 18, fp: 30, fn: 2, tn: 150}
    costs: {fp: 10, fn: 100}
    ask:
      - cost
      - {what: cost, model: b}
      - {what: better-model, of: accuracy}

  - id: costs-fraud-bill
    topic: costs
    scenario: fraud
    matrix: {pattern: imbalance-trap}
    costs: {fp: 5, fn: 200}
    ask: [cost]

  - id: costs-wrongful-bans
    topic: costs
    scenario: cheats
    matrix: {pattern: false-alarm-flood}
    rows: actual
    costs: {fp: 50, fn: 10}
    ask: [fp, cost]

  - id: costs-better-than-nothing
    topic: costs
    scenario: loans
    matrix: {pattern: false-alarm-flood}
    rival: {pattern: never-positive}
    costs: {fp: 10, fn: 100}
    ask:
      - cost
      - {what: cost, model: b}

  - id: costs-cheaper-for-leaves
    topic: costs
    scenario: leaves
    matrix: {pattern: too-strict}
    rival: {pattern: flags-everything}
    costs: {fp: 1, fn: 10}
    ask: [cheaper-model]

  - id: costs-cheaper-for-spam
    topic: costs
    scenario: spam
    matrix: {pattern: too-strict}
    rival: {pattern: middling}
    costs: {fp: 20, fn: 1}
    ask:
      - {what: cost, model: b}
      - cheaper-model

  - id: costs-cheaper-when-errors-are-alike
    topic: costs
    scenario: churn
    matrix: {pattern: imbalance-trap}
    rival: {pattern: false-alarm-flood}
    costs: {fp: 20, fn: 30}
    ask: [cheaper-model]

  - id: compare-on-recall
    topic: costs
    scenario: tumours
    matrix: {pattern: too-strict}
    rival: {pattern: middling}
    ask:
      - {what: better-model, of: recall}
      - {what: precision, model: b}

  - id: compare-on-precision
    topic: costs
    scenario: weeds
    matrix: {pattern: too-strict}
    rival: {pattern: flags-everything}
    rows: actual
    ask:
      - {what: better-model, of: precision}
      - recall

  - id: compare-on-f1
    topic: costs
    scenario: comments
    matrix: {pattern: imbalance-trap}
    rival: {pattern: false-alarm-flood}
    ask:
      - {what: better-model, of: f1}

  - id: compare-same-accuracy
    topic: costs
    scenario: clinic
    matrix: {tp: 8, fp: 3, fn: 12, tn: 77}
    rival: {tp: 18, fp: 13, fn: 2, tn: 67}
    ask:
      - accuracy
      - {what: accuracy, model: b}
      - what: choice
        prompt:
          en: A miss is far worse than a false alarm. Which model should the clinic use?
          zh: 漏报的后果比误报严重得多。诊所该用哪个模型？
        skill: comparing
        hint:
          en: Count the sick patients whom each model sends home.
          zh: 数一数每个模型各漏掉了多少病人。
        right:
          text: {en: 'Model B, because its recall is higher', zh: 模型 B，因为它的召回率更高}
          why:
            en: B misses 2 sick patients, and A misses 12.
            zh: B 漏掉 2 名病人，A 漏掉 12 名。
        wrong:
          - text: {en: 'Model A, because its precision is higher', zh: 模型 A，因为它的精确率更高}
            why:
              en: Its precision is higher, but it misses 12 of the 20 sick patients.
              zh: A 的精确率确实更高，但 20 名病人中它漏掉了 12 名。
          - text: {en: 'Either, because they are equally accurate', zh: 都可以，因为准确率相同}
            why:
              en: Accuracy treats the two errors alike, and here they are not alike.
              zh: 准确率对两种错误一视同仁，而这里两者的代价并不相同。

  - id: choose-for-screening
    topic: costs
    story:
      en: A cheap test screens for a cancer that is curable if found early. Anyone flagged gets a second, reliable test.
      zh: 用一种廉价的检测筛查某种早发现就能治愈的癌症。结果为阳性的人都会再做一次可靠的复查。
    ask:
      - what: choice
        prompt:
          en: Which metric matters most for the first test?
          zh: 第一次检测最应看重哪个指标？
        hint: {en: 'Which error can the second test put right?', zh: 哪种错误能靠复查纠正？}
        right:
          text: {en: Recall, zh: 召回率}
          why:
            en: A missed patient gets no second test, so misses must be rare.
            zh: 被漏掉的病人没有复查的机会，所以要尽量少漏。
        wrong:
          - text: {en: Precision, zh: 精确率}
            why:
              en: The second test clears up false alarms, so they cost little.
              zh: 误报可以靠复查排除，代价不大。
          - text: {en: Accuracy, zh: 准确率}
            why:
              en: If the cancer is rare, calling everyone healthy gives a high accuracy.
              zh: 如果这种癌症少见，全部判为健康也有很高的准确率。
          - text: {en: Specificity, zh: 特异度}
            why:
              en: It looks only at healthy people, so it cannot see misses.
              zh: 特异度只看健康的人，反映不出漏报。

  - id: choose-for-deleting
    topic: costs
    story:
      en: A filter deletes for good whatever it calls spam. Users do not mind seeing a little spam.
      zh: 某过滤器会把判为垃圾的邮件永久删除。用户不介意偶尔看到几封垃圾邮件。
    ask:
      - what: choice
        prompt:
          en: With spam as the positive class, which metric matters most?
          zh: 以垃圾邮件为正类，最应看重哪个指标？
        hint: {en: 'Which error cannot be undone?', zh: 哪种错误无法挽回？}
        right:
          text: {en: Precision, zh: 精确率}
          why:
            en: What it deletes must really be spam, so false alarms must be rare.
            zh: 删掉的必须真是垃圾邮件，所以要尽量少误报。
        wrong:
          - text: {en: Recall, zh: 召回率}
            why:
              en: Deleting every email would give a recall of 100%.
              zh: 把邮件全删了，召回率就是 100%。
          - text: {en: Accuracy, zh: 准确率}
            why:
              en: It counts a lost letter as no worse than one advert let through.
              zh: 在准确率看来，误删一封信和放过一条广告一样严重。

  - id: choose-for-search
    topic: costs
    story:
      en: Only 1% of the documents in an archive are relevant. Users want a search to find most of them, and to return little else.
      zh: 档案库中只有 1% 的文档是相关的。用户希望检索既能找出大多数相关文档，又很少夹带无关文档。
    ask:
      - what: choice
        prompt:
          en: Which single metric best shows how useful a search is?
          zh: 哪一个指标最能反映检索的效果？
        hint:
          en: Find the metric that neither “return nothing” nor “return everything” can fool.
          zh: 哪个指标既不会被“一篇都不返回”骗过，也不会被“全部返回”骗过？
        right:
          text: {en: F1, zh: F1 分数}
          why:
            en: It counts both errors and ignores the mass of easy true negatives.
            zh: 它兼顾两种错误，又不受大量真阴性的影响。
        wrong:
          - text: {en: Accuracy, zh: 准确率}
            why:
              en: Returning nothing would already score 99%.
              zh: 一篇都不返回，准确率就有 99%。
          - text: {en: Recall, zh: 召回率}
            why: {en: Returning everything would score 100%., zh: 全部返回，召回率就是 100%。}
          - text: {en: Precision, zh: 精确率}
            why:
              en: Returning one sure document would score 100%.
              zh: 只返回最有把握的一篇，精确率就能到 100%。

  - id: choose-for-balanced-photos
    topic: costs
    story:
      en: A model sorts equal numbers of cat and dog photos. The two kinds of error matter equally.
      zh: 模型要区分猫和狗的照片。两类照片一样多，两种错误同样严重。
    ask:
      - what: choice
        prompt: {en: 'Is accuracy a sensible metric here?', zh: 这里用准确率合适吗？}
        hint:
          en: Think of the two conditions under which accuracy misleads.
          zh: 想想准确率在哪两种情况下会误导人。
        right:
          text: {en: 'Yes: the classes and the costs are even', zh: 合适：两类数量相同，代价也相同}
          why:
            en: No class can dominate the score, and no error needs extra weight.
            zh: 没有哪一类能主导准确率，也没有哪种错误需要特别加权。
        wrong:
          - text:
              en: 'No: accuracy is misleading on any data'
              zh: 不合适：准确率在任何数据上都有误导性
            why:
              en: It misleads when classes or costs are uneven, and here both are even.
              zh: 类别不平衡或代价不同时它才会误导人，这两种情况这里都不存在。
          - text: {en: 'No: recall alone would tell us more', zh: 不合适：只看召回率更能说明问题}
            why:
              en: Recall looks at one class only, and both matter here.
              zh: 召回率只看一类，而这里两类都重要。

  - id: costlier-for-unlocking
    topic: costs
    story:
      en: A banking app unlocks when it recognises its owner’s face, and otherwise asks for a password. “Owner” is the positive class.
      zh: 银行应用认出机主的脸就解锁，否则要求输入密码。这里以“机主”为正类。
    ask:
      - what: choice
        prompt: {en: 'Which outcome costs most?', zh: 哪种结果的代价最大？}
        hint:
          en: Say in plain words what happens in each case.
          zh: 用大白话说说每种情况下会发生什么。
        right:
          text: {en: A false positive, zh: 假阳性}
          why:
            en: A stranger is taken for the owner and gets into the account.
            zh: 陌生人被当成机主，就进入了账户。
        wrong:
          - text: {en: A false negative, zh: 假阴性}
            why:
              en: The owner is not recognised, and only has to type a password.
              zh: 机主没被认出来，输一次密码就行。
          - text: {en: A true negative, zh: 真阴性}
            why:
              en: A stranger is kept out, which is what we want.
              zh: 陌生人被挡在外面，这正是我们想要的。

  - id: costlier-for-safe-water
    topic: costs
    story:
      en: A sensor decides whether water is safe to drink. Here “safe” is the positive class.
      zh: 传感器判断水能否安全饮用。注意，这里以“安全”为正类。
    ask:
      - what: choice
        prompt: {en: 'Which outcome could make people ill?', zh: 哪种结果可能让人生病？}
        hint:
          en: Check which class is positive before you name the error.
          zh: 先看清哪一类是正类，再判断是哪种错误。
        right:
          text: {en: A false positive, zh: 假阳性}
          why:
            en: Dirty water is called safe. The worse error depends on which class is positive.
            zh: 脏水被判为安全。哪种错误更严重，取决于正类是什么。
        wrong:
          - text: {en: A false negative, zh: 假阴性}
            why:
              en: Here that is safe water called unsafe, which only wastes water.
              zh: 这里的假阴性是把安全的水判为不安全，只会浪费水。
          - text: {en: A true negative, zh: 真阴性}
            why:
              en: That is dirty water rightly rejected, so nobody drinks it.
              zh: 这是脏水被正确识别出来，不会有人喝到。

  - id: costlier-for-engines
    topic: costs
    story:
      en: A model flags aircraft engines that may be about to fail. Each flagged engine gets a one-hour check.
      zh: 模型发现飞机发动机可能出故障时就会报警。每次报警后，都要花一小时检查那台发动机。
    ask:
      - what: choice
        prompt:
          en: With “failing” as the positive class, which outcome costs most?
          zh: 以“故障”为正类，哪种结果的代价最大？
        hint: {en: Picture what follows each outcome., zh: 想一想每种结果之后会发生什么。}
        right:
          text: {en: A false negative, zh: 假阴性}
          why: {en: A failing engine flies unchecked., zh: 有故障的发动机没经检查就上了天。}
        wrong:
          - text: {en: A false positive, zh: 假阳性}
            why:
              en: A sound engine gets a needless check, which costs an hour.
              zh: 好的发动机白检查一次，只耽误一小时。
          - text: {en: A true positive, zh: 真阳性}
            why:
              en: The fault is caught in time, which is the model’s purpose.
              zh: 故障被及时发现，这正是模型的用途。
