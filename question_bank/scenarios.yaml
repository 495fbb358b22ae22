scenarios:
  - id: clinic
    story:
      en: 'A clinic screens {total} patients for a disease.'
      zh: '一家诊所为 {total} 名就诊者筛查某种疾病。'
    items: {en: patients, zh: 就诊者}
    unit: 名
    positive: {en: Sick, zh: 患病}
    negative: {en: Healthy, zh: 健康}
    positives: {en: sick patients, zh: 患病者}
    negatives: {en: healthy patients, zh: 健康者}
    miss: {en: leaves a sick patient untreated, zh: 会让病人得不到治疗}
    false_alarm: {en: means a needless second test, zh: 会让健康的人白做一次复查}
    costlier: fn
    positive_share: [2%, 50%]

  - id: spam
    story:
      en: 'A spam filter is tested on {total} emails.'
      zh: '用 {total} 封邮件测试一个垃圾邮件过滤器。'
    items: {en: emails, zh: 邮件}
    unit: 封
    positive: {en: Spam, zh: 垃圾邮件}
    negative: {en: Genuine, zh: 正常邮件}
    positives: {en: spam emails, zh: 垃圾邮件}
    negatives: {en: genuine emails, zh: 正常邮件}
    miss: {en: lets junk into the inbox, zh: 会让垃圾邮件进入收件箱}
    false_alarm: {en: hides an email that may be important, zh: 会让用户错过可能很重要的邮件}
    costlier: fp
    positive_share: [2%, 50%]

  - id: fraud
    story:
      en: 'A bank’s model checks {total} card payments for fraud.'
      zh: '银行用模型检查 {total} 笔刷卡交易是否存在欺诈。'
    items: {en: payments, zh: 交易}
    unit: 笔
    positive: {en: Fraudulent, zh: 欺诈}
    negative: {en: Legitimate, zh: 正常}
    positives: {en: fraudulent payments, zh: 欺诈交易}
    negatives: {en: legitimate payments, zh: 正常交易}
    miss: {en: lets a thief take the money, zh: 会让盗刷得逞}
    false_alarm: {en: delays an honest purchase, zh: 会耽误一次正常消费}
    costlier: fn
    positive_share: [2%, 20%]

  - id: tumours
    story:
      en: 'A model judges from scans whether each of {total} tumours is malignant.'
      zh: '模型根据影像判断 {total} 个肿瘤是否为恶性。'
    items: {en: tumours, zh: 肿瘤}
    unit: 个
    positive: {en: Malignant, zh: 恶性}
    negative: {en: Benign, zh: 良性}
    positives: {en: malignant tumours, zh: 恶性肿瘤}
    negatives: {en: benign tumours, zh: 良性肿瘤}
    miss: {en: delays cancer treatment, zh: 会延误癌症治疗}
    false_alarm: {en: leads to a needless biopsy, zh: 会让病人白做一次活检}
    costlier: fn
    positive_share: [4%, 50%]

  - id: welds
    story:
      en: 'A model inspects {total} welds on a bridge for cracks.'
      zh: '模型检查桥梁上的 {total} 条焊缝有没有开裂。'
    items: {en: welds, zh: 焊缝}
    unit: 条
    positive: {en: Cracked, zh: 开裂}
    negative: {en: Sound, zh: 完好}
    positives: {en: cracked welds, zh: 开裂焊缝}
    negatives: {en: sound welds, zh: 完好焊缝}
    miss: {en: leaves a crack in the bridge, zh: 会给桥梁留下隐患}
    false_alarm: {en: wastes an engineer’s time, zh: 会浪费工程师的时间}
    costlier: fn
    positive_share: [2%, 30%]

  - id: wildfire
    story:
      en: 'A model looks for smoke in {total} images of a forest.'
      zh: '模型检查 {total} 张森林图像中有没有烟。'
    items: {en: images, zh: 图像}
    unit: 张
    positive: {en: Smoky, zh: 有烟}
    negative: {en: Clear, zh: 无烟}
    positives: {en: smoky images, zh: 有烟图像}
    negatives: {en: clear images, zh: 无烟图像}
    miss: {en: lets a fire spread, zh: 会让火势蔓延}
    false_alarm: {en: sends a ranger out for nothing, zh: 会让护林员白跑一趟}
    costlier: fn
    positive_share: [2%, 25%]

  - id: intrusion
    story:
      en: 'A firewall checks {total} network connections for attacks.'
      zh: '防火墙检查 {total} 个网络连接是否为攻击。'
    items: {en: connections, zh: 连接}
    unit: 个
    positive: {en: Malicious, zh: 恶意}
    negative: {en: Normal, zh: 正常}
    positives: {en: malicious connections, zh: 恶意连接}
    negatives: {en: normal connections, zh: 正常连接}
    miss: {en: lets an attacker in, zh: 会让攻击者闯入系统}
    false_alarm: {en: wastes an analyst’s time, zh: 会浪费安全人员的时间}
    costlier: fn
    positive_share: [2%, 30%]

  - id: loans
    story:
      en: 'A model predicts which of {total} loans will go bad.'
      zh: '模型预测 {total} 笔贷款中哪些会违约。'
    items: {en: loans, zh: 贷款}
    unit: 笔
    positive: {en: Bad, zh: 违约}
    negative: {en: Good, zh: 正常}
    positives: {en: bad loans, zh: 违约贷款}
    negatives: {en: good loans, zh: 正常贷款}
    miss: {en: loses the money that was lent, zh: 会让银行损失本金}
    false_alarm: {en: turns away a reliable borrower, zh: 会把守信的借款人拒之门外}
    costlier: fn
    positive_share: [4%, 30%]

  - id: baggage
    story:
      en: 'An airport scanner is tested on {total} bags.'
      zh: '用 {total} 件行李测试一台机场安检仪。'
    items: {en: bags, zh: 行李}
    unit: 件
    positive: {en: Dangerous, zh: 危险}
    negative: {en: Safe, zh: 安全}
    positives: {en: dangerous bags, zh: 危险行李}
    negatives: {en: safe bags, zh: 安全行李}
    miss: {en: lets a dangerous object on board, zh: 会让危险品上飞机}
    false_alarm: {en: means a needless search by hand, zh: 会多出一次不必要的开包检查}
    costlier: fn
    positive_share: [2%, 20%]

  - id: mushrooms
    story:
      en: 'An app judges whether each of {total} mushrooms is poisonous.'
      zh: '一款应用判断 {total} 个蘑菇是否有毒。'
    items: {en: mushrooms, zh: 蘑菇}
    unit: 个
    positive: {en: Poisonous, zh: 有毒}
    negative: {en: Edible, zh: 可食用}
    positives: {en: poisonous mushrooms, zh: 毒蘑菇}
    negatives: {en: edible mushrooms, zh: 可食用蘑菇}
    miss: {en: could poison someone, zh: 可能导致有人中毒}
    false_alarm: {en: wastes a good mushroom, zh: 会浪费一个能吃的蘑菇}
    costlier: fn
    positive_share: [20%, 50%]

  - id: leaves
    story:
      en: 'A drone checks {total} vine leaves for disease.'
      zh: '无人机检查 {total} 片葡萄叶是否染病。'
    items: {en: leaves, zh: 叶片}
    unit: 片
    positive: {en: Diseased, zh: 染病}
    negative: {en: Healthy, zh: 健康}
    positives: {en: diseased leaves, zh: 病叶}
    negatives: {en: healthy leaves, zh: 健康叶片}
    miss: {en: lets the disease spread, zh: 会让病害扩散}
    false_alarm: {en: wastes a little spray, zh: 会浪费一些农药}
    costlier: fn
    positive_share: [10%, 50%]

  - id: plagiarism
    story:
      en: 'A checker looks for copying in {total} essays.'
      zh: '查重系统检查 {total} 篇论文是否抄袭。'
    items: {en: essays, zh: 论文}
    unit: 篇
    positive: {en: Copied, zh: 抄袭}
    negative: {en: Original, zh: 原创}
    positives: {en: copied essays, zh: 抄袭论文}
    negatives: {en: original essays, zh: 原创论文}
    miss: {en: lets copying go unpunished, zh: 会让抄袭者蒙混过关}
    false_alarm: {en: accuses an honest student, zh: 会冤枉诚实的学生}
    costlier: fp
    positive_share: [2%, 30%]

  - id: accounts
    story:
      en: 'A website checks {total} accounts and closes those that it judges fake.'
      zh: '某网站检查 {total} 个账号，判为虚假的一律封禁。'
    items: {en: accounts, zh: 账号}
    unit: 个
    positive: {en: Fake, zh: 虚假}
    negative: {en: Genuine, zh: 正常}
    positives: {en: fake accounts, zh: 虚假账号}
    negatives: {en: genuine accounts, zh: 正常账号}
    miss: {en: leaves a fake account online, zh: 会让虚假账号继续活动}
    false_alarm: {en: locks out a real user, zh: 会让正常用户被封号}
    costlier: fp
    positive_share: [4%, 50%]

  - id: cheats
    story:
      en: 'An online game checks {total} players and bans those it thinks are cheating.'
      zh: '某网络游戏检查 {total} 名玩家，判为作弊的一律封号。'
    items: {en: players, zh: 玩家}
    unit: 名
    positive: {en: Cheating, zh: 作弊}
    negative: {en: Honest, zh: 正常}
    positives: {en: cheating players, zh: 作弊玩家}
    negatives: {en: honest players, zh: 正常玩家}
    miss: {en: lets a cheat play on, zh: 会让作弊者继续游戏}
    false_alarm: {en: bans an innocent player, zh: 会让无辜的玩家被封号}
    costlier: fp
    positive_share: [2%, 20%]

  - id: weeds
    story:
      en: 'A farm robot looks at {total} plants and pulls up those it takes for weeds.'
      zh: '除草机器人查看 {total} 株植物，判为杂草的就拔掉。'
    items: {en: plants, zh: 植物}
    unit: 株
    positive: {en: Weed, zh: 杂草}
    negative: {en: Crop, zh: 作物}
    positives: {en: weeds, zh: 杂草}
    negatives: {en: crop plants, zh: 作物}
    miss: {en: leaves a weed in the field, zh: 会把杂草留在田里}
    false_alarm: {en: destroys a crop plant, zh: 会毁掉一株作物}
    costlier: fp
    positive_share: [20%, 60%]

  - id: voice
    story:
      en: 'A smart speaker records when it hears a command. It is tested on {total} clips.'
      zh: '智能音箱一听到指令就开始录音。现用 {total} 段音频测试它。'
    items: {en: clips, zh: 音频}
    unit: 段
    positive: {en: Command, zh: 指令}
    negative: {en: Noise, zh: 噪声}
    positives: {en: command clips, zh: 指令音频}
    negatives: {en: noise clips, zh: 噪声音频}
    miss: {en: makes the user repeat the command, zh: 会让用户不得不再说一遍}
    false_alarm: {en: records a private conversation, zh: 会录下私人谈话}
    costlier: fp
    positive_share: [4%, 50%]

  - id: churn
    story:
      en: 'A phone company predicts which of {total} customers will leave.'
      zh: '电信公司预测 {total} 位客户中哪些会流失。'
    items: {en: customers, zh: 客户}
    unit: 位
    positive: {en: Departing, zh: 流失}
    negative: {en: Loyal, zh: 留存}
    positives: {en: departing customers, zh: 流失客户}
    negatives: {en: loyal customers, zh: 留存客户}
    miss: {en: loses a chance to keep a customer, zh: 会错过挽留客户的机会}
    false_alarm: {en: wastes a discount, zh: 会白送一份优惠}
    positive_share: [10%, 50%]

  - id: comments
    story:
      en: 'A forum’s model checks {total} comments for abuse.'
      zh: '论坛用模型检查 {total} 条评论是否含有辱骂内容。'
    items: {en: comments, zh: 评论}
    unit: 条
    positive: {en: Abusive, zh: 辱骂}
    negative: {en: Harmless, zh: 正常}
    positives: {en: abusive comments, zh: 辱骂性评论}
    negatives: {en: harmless comments, zh: 正常评论}
    miss: {en: leaves an insult online, zh: 会让辱骂内容留在网上}
    false_alarm: {en: removes a fair comment, zh: 会误删正常的发言}
    positive_share: [4%, 50%]

  - id: flights
    story:
      en: 'An app predicts which of {total} flights will be late.'
      zh: '一款应用预测 {total} 个航班中哪些会晚点。'
    items: {en: flights, zh: 航班}
    unit: 个
    positive: {en: Late, zh: 晚点}
    negative: {en: Punctual, zh: 准点}
    positives: {en: late flights, zh: 晚点航班}
    negatives: {en: punctual flights, zh: 准点航班}
    miss: {en: leaves travellers unprepared, zh: 会让旅客措手不及}
    false_alarm: {en: makes travellers change plans for nothing, zh: 会让旅客白白更改行程}
    positive_share: [10%, 50%]

  - id: rain
    story:
      en: 'A model forecasts rain or no rain for each of {total} days.'
      zh: '模型逐日预报是否下雨，共预报了 {total} 天。'
    items: {en: days, zh: 日子}
    unit: 个
    positive: {en: Rainy, zh: 有雨}
    negative: {en: Dry, zh: 无雨}
    positives: {en: rainy days, zh: 雨天}
    negatives: {en: dry days, zh: 无雨天}
    miss: {en: leaves people without an umbrella, zh: 会让人没带伞而淋雨}
    false_alarm: {en: cancels an outing for nothing, zh: 会让人白白取消出游}
    positive_share: [20%, 60%]

  - id: pets
    story:
      en: 'A model looks for the cats among {total} photos of cats and dogs.'
      zh: '模型要从 {total} 张猫狗照片中找出猫的照片。'
    items: {en: photos, zh: 照片}
    unit: 张
    positive: {en: Cat, zh: 猫}
    negative: {en: Dog, zh: 狗}
    positives: {en: cat photos, zh: 猫的照片}
    negatives: {en: dog photos, zh: 狗的照片}
    miss: {en: leaves a cat out of the cat album, zh: 会让猫的相册少一张照片}
    false_alarm: {en: puts a dog in the cat album, zh: 会把狗放进猫的相册}
    positive_share: [40%, 60%]

  - id: reviews
    story:
      en: 'A shop’s model looks for the critical ones among {total} reviews.'
      zh: '网店用模型从 {total} 条评价中找出差评。'
    items: {en: reviews, zh: 评价}
    unit: 条
    positive: {en: Critical, zh: 差评}
    negative: {en: Favourable, zh: 好评}
    positives: {en: critical reviews, zh: 差评}
    negatives: {en: favourable reviews, zh: 好评}
    miss: {en: leaves a complaint unanswered, zh: 会让顾客的不满无人理会}
    false_alarm: {en: sends an apology to a happy customer, zh: 会让客服向满意的顾客道歉}
    positive_share: [30%, 60%]

  - id: videos
    story:
      en: 'A detector looks for computer-made fakes among {total} videos.'
      zh: '检测器要从 {total} 段视频中找出伪造的视频。'
    items: {en: videos, zh: 视频}
    unit: 段
    positive: {en: Fake, zh: 伪造}
    negative: {en: Real, zh: 真实}
    positives: {en: fake videos, zh: 伪造视频}
    negatives: {en: real videos, zh: 真实视频}
    miss: {en: lets a fake spread, zh: 会让伪造内容传播开来}
    false_alarm: {en: casts doubt on a true recording, zh: 会让真实的视频遭到怀疑}
    positive_share: [30%, 60%]

  - id: bottles
    story:
      en: 'A recycling machine picks out the plastic ones among {total} bottles.'
      zh: '分拣机要从 {total} 个瓶子中挑出塑料瓶。'
    items: {en: bottles, zh: 瓶子}
    unit: 个
    positive: {en: Plastic, zh: 塑料}
    negative: {en: Glass, zh: 玻璃}
    positives: {en: plastic bottles, zh: 塑料瓶}
    negatives: {en: glass bottles, zh: 玻璃瓶}
    miss: {en: leaves plastic among the glass, zh: 会让塑料瓶留在玻璃瓶堆里}
    false_alarm: {en: puts glass among the plastic, zh: 会让玻璃瓶混进塑料瓶堆里}
    positive_share: [40%, 60%]

  - id: returns
    story:
      en: 'A repair centre tests {total} returned phones for faults.'
      zh: '维修中心检测 {total} 部退回的手机是否有故障。'
    items: {en: phones, zh: 手机}
    unit: 部
    positive: {en: Faulty, zh: 故障}
    negative: {en: Working, zh: 正常}
    positives: {en: faulty phones, zh: 故障手机}
    negatives: {en: working phones, zh: 正常手机}
    miss: {en: sends a faulty phone back to its owner, zh: 会把故障手机原样寄回}
    false_alarm: {en: gets a working phone taken apart, zh: 会让好手机被白白拆开}
    positive_share: [70%, 90%]

  - id: outbreak
    story:
      en: 'During an outbreak, a hospital tests {total} samples for a virus.'
      zh: '疫情期间，医院检测 {total} 份样本是否带有病毒。'
    items: {en: samples, zh: 样本}
    unit: 份
    positive: {en: Infected, zh: 感染}
    negative: {en: Uninfected, zh: 未感染}
    positives: {en: infected samples, zh: 感染样本}
    negatives: {en: uninfected samples, zh: 未感染样本}
    miss: {en: lets the virus spread, zh: 会让病毒继续传播}
    false_alarm: {en: isolates someone needlessly, zh: 会让未感染的人被隔离}
    costlier: fn
    positive_share: [50%, 90%]

  - id: pipes
    story:
      en: 'A model predicts which of {total} old water pipes are rusty.'
      zh: '模型预测 {total} 根老旧水管中哪些已经锈蚀。'
    items: {en: pipes, zh: 水管}
    unit: 根
    positive: {en: Rusty, zh: 锈蚀}
    negative: {en: Sound, zh: 完好}
    positives: {en: rusty pipes, zh: 锈蚀水管}
    negatives: {en: sound pipes, zh: 完好水管}
    miss: {en: delays a routine repair, zh: 会推迟一次例行维修}
    false_alarm: {en: gets a road dug up for nothing, zh: 会让路面被白白挖开}
    costlier: fp
    positive_share: [60%, 90%]
