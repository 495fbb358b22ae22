papers:
  - id: quick
    title: {en: Quick test, zh: 快速小测}
    minutes: 8
    questions:
      - {question: exam-plain-5, marks: [0.5, 0.5, 0.5, 0.5, 1.5]}
      - {question: imbalance-beat-the-baseline, marks: [0.5, 0.5]}

  - id: '2024'
    title: {en: The 2024 exam question, zh: 2024 年真题}
    minutes: 7.2
    questions: [past-2024]

  - id: practice
    title: {en: The practice paper question, zh: 练习卷原题}
    minutes: 5.4
    questions: [past-practice]

  - id: core
    title: {en: The essentials, zh: 核心考点}
    questions:
      - {topics: [matrix]}
      - {topics: [metrics]}
      - {topics: [f1]}
      - {topics: [imbalance]}
      - {topics: [interpretation]}

  - id: decisions
    title: {en: 'Rates, costs and thresholds', zh: 指标、代价与阈值}
    questions:
      - {topics: [rates], count: 2}
      - {topics: [costs], count: 2}
      - {topics: [thresholds]}
      - {topics: [roc]}

  - id: reports
    title: {en: Many classes and fair testing, zh: 多分类与评估方法}
    questions:
      - {topics: [multiclass], count: 2}
      - {topics: [averages], count: 2}
      - {topics: [method], count: 2}

  - id: full
    title: {en: The whole syllabus, zh: 综合模拟卷}
    reading_minutes: 5
    questions:
      - {topics: [matrix]}
      - {topics: [metrics], count: 2}
      - {topics: [f1]}
      - {topics: [imbalance]}
      - {topics: [interpretation]}
      - {topics: [rates]}
      - {topics: [costs]}
      - {topics: [thresholds]}
      - {topics: [roc]}
      - {topics: [multiclass]}
      - {topics: [averages]}
      - {topics: [method]}
