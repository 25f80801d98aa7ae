topic: machine-learning
questions:
  - slug: ml-overfitting
    level: 1
    tags: [machine-learning, style-china-internet, style-enterprise]
    en:
      text: Your classifier is 99% accurate on its training data and 75% accurate on held-out data. What is going on, and what would you try?
      model_answer: >-
        That gap is overfitting: the model has memorised noise in the training examples instead of patterns that
        generalise, so it has high variance. The most reliable cure is more training data, or augmentation if
        collecting it is expensive. I would also reduce the model's capacity, with shallower trees or fewer
        features, for example. And I would regularise it, using an L2 penalty, dropout or early stopping. I
        would judge each change on validation data, accepting a lower training score if the held-out score
        improves.
      hint: Think about what the model may have learnt that holds only for the examples it saw.
      clarification: Both sets come from the same distribution, and the labels are sound.
    zh:
      text: 你的分类器在训练集上准确率 99%，在留出的数据上只有 75%。这是怎么回事？你会尝试哪些办法？
      model_answer: >-
        这个差距说明过拟合了：模型记住了训练样本里的噪声，而没有学到能泛化的规律，也就是方差高。最可靠的办法是补充训练数据，采集成本高就做数据增强。也可以降低模型容量，比如限制树深、减少特征。另外可以加正则，比如 L2、dropout 或者早停。每项改动都看验证集，只要验证效果变好，训练分数降一些没关系。
      hint: 想想模型可能学到了哪些只在见过的样本上才成立的东西。
      clarification: 两份数据同分布，标签也没有问题。
    key_points:
      - id: diagnosis
        weight: 3
        en:
          text: "The model is overfitting: it has learnt noise in the training data and generalises poorly."
          also:
            - It memorised the examples instead of the pattern.
            - This is high variance, or overfitting.
          explanation: A large gap between training and held-out scores is the usual sign.
          probe: What does the gap between those two numbers say about what the model learnt?
        zh:
          text: 模型过拟合了，学到了训练数据里的噪声，泛化能力差。
          also:
            - 它把样本背下来了，没学到规律。
            - 这是 overfitting，方差太高。
          explanation: 训练与留出数据的分数差距大，是过拟合的典型信号。
          probe: 这两个数字的差距，说明模型学到了什么？
      - id: data
        weight: 2
        en:
          text: More training data or data augmentation reduces overfitting.
          also:
            - Collect more examples.
            - Augment the samples to enlarge the training set.
          explanation: Accidental patterns are less likely to hold across more examples.
          probe: Suppose the model and its settings must stay as they are. What could you change?
        zh:
          text: 增加训练数据或做数据增强可以缓解过拟合。
          also:
            - 多收集一些样本。
            - 用 data augmentation 扩充训练集。
          explanation: 样本越多，偶然的规律越难成立。
          probe: 假如模型和它的设置都不能动，你还能改什么？
      - id: simpler
        weight: 2
        en:
          text: Use a simpler model or fewer features.
          also:
            - Make the model smaller, with shallower trees.
            - Reduce model capacity or do feature selection.
          explanation: A less flexible model has less room to fit noise.
          probe: It has a million parameters for two thousand examples. What does that suggest?
        zh:
          text: 换用更简单的模型或减少特征。
          also:
            - 把模型做小一点，树浅一点。
            - 降低模型复杂度，做特征选择。
          explanation: 模型越不灵活，拟合噪声的余地就越小。
          probe: 模型有一百万个参数，样本只有两千个，这提示你该怎么做？
      - id: regularise
        weight: 2
        en:
          text: Apply regularisation, such as a weight penalty, dropout or early stopping.
          also:
            - Penalise large weights, or stop when the validation score stops improving.
            - Add L1 or L2 regularisation.
          explanation: These steer training towards simpler solutions.
          probe: With the same data and architecture, what could you change about training?
        zh:
          text: 使用正则化，比如权重惩罚、dropout 或早停。
          also:
            - 惩罚过大的权重，验证集不再变好就停。
            - 加 L1、L2 正则，或者 early stopping。
          explanation: 这些手段会让训练偏向更简单的解。
          probe: 数据和模型结构都不变，训练过程上能做什么调整？
    misconceptions:
      - id: underfit
        point: diagnosis
        en:
          text: The model is underfitting, so it needs more capacity and more epochs.
          also:
            - Train longer with a bigger model to close the gap.
          challenge: How much is there left to learn from the training set?
          correction: Almost nothing. Underfitting shows as poor scores on both sets.
        zh:
          text: 这是欠拟合，需要更大的模型和更多的训练轮数。
          also:
            - 把模型加大、多训练几轮就能缩小差距。
          challenge: 训练集上还剩多少东西可学？
          correction: 几乎没有了。欠拟合的表现是两边的分数都差。
    stretch:
      en:
        probe: Before paying for more labels, how could you tell whether they would help?
        text: Plot a learning curve and see whether the validation score is still rising with training size.
        also:
          - Train on growing subsets and look at the trend.
        explanation: A curve that has flattened suggests more of the same data will add little.
      zh:
        probe: 在花钱标注更多数据之前，怎么判断这样做有没有用？
        text: 画学习曲线，看验证分数是否还在随训练集增大而上升。
        also:
          - 用不同大小的子集训练，观察趋势。
        explanation: 曲线已经走平，说明再加同类数据收益很小。

  - slug: ml-data-splits
    level: 1
    tags: [machine-learning, evaluation, style-startup]
    en:
      text: Why do we split data into training, validation and test sets, and what would you do if you had only a few hundred examples?
      model_answer: >-
        Each part has one job. The training set is what the model fits its parameters to. The validation set is
        for choosing between models and tuning hyperparameters. Because those choices gradually fit the
        validation data too, the test set is kept untouched until the end, to give an honest estimate on unseen
        data. With only a few hundred examples one split is too noisy, so I would use k-fold cross-validation,
        letting each fold take a turn as the validation set and averaging the scores.
      hint: Ask which decisions each part of the data is allowed to influence.
      clarification: Assume supervised learning on independent examples.
    zh:
      text: 为什么要把数据分成训练集、验证集和测试集？如果只有几百个样本，你会怎么做？
      model_answer: >-
        三份数据各有分工。训练集用来学习模型的参数。验证集用来比较模型、调超参数。这些选择也会逐渐迎合验证集，所以测试集要留到最后才用，才能如实估计模型在新数据上的表现。只有几百个样本时，单次划分的波动太大，我会用 K 折交叉验证，每一折轮流做验证集，再取平均。
      hint: 想想每一部分数据可以影响哪些决定。
      clarification: 假设是监督学习，样本之间相互独立。
    key_points:
      - id: train
        weight: 1
        en:
          text: The training set is used to fit the model's parameters.
          also:
            - The model learns from the training data.
            - Weights are fitted on the train split.
          explanation: A score on this data says little about new data.
          probe: What happens to the largest of the three parts?
        zh:
          text: 训练集用来拟合模型的参数。
          also:
            - 模型是从训练数据里学习的。
            - 在 train set 上更新权重。
          explanation: 这份数据上的分数说明不了新数据上的表现。
          probe: 模型直接从哪一部分数据里学习？
      - id: validation
        weight: 3
        en:
          text: The validation set is used to tune hyperparameters and choose between models.
          also:
            - You try different settings and pick the best on validation data.
            - The dev set is for model selection.
          explanation: Training scores always favour the most flexible model.
          probe: You have ten candidate tree depths. On what data do you pick one?
        zh:
          text: 验证集用来调超参数和选择模型。
          also:
            - 试不同的设置，看验证集挑最好的。
            - dev set 用于调参和模型选择。
          explanation: 只看训练分数，总会选中最灵活的模型。
          probe: 树的深度有十个候选值，你根据哪份数据来选？
      - id: test
        weight: 3
        en:
          text: The test set is used only at the end, for an unbiased estimate on unseen data.
          also:
            - Keep it locked away for the final check.
            - The held-out test set measures generalisation and is never tuned on.
          explanation: Any data used for a choice gives an optimistic score.
          probe: After a hundred experiments, which number do you report, and why can it be trusted?
        zh:
          text: 测试集只在最后使用，用来无偏地估计模型在新数据上的表现。
          also:
            - 测试集留到最后验收，平时不能碰。
            - test set 评估泛化能力，不参与调参。
          explanation: 参与过选择的数据，给出的分数都会偏乐观。
          probe: 做了一百次实验之后，你对外报告哪个数字？它为什么可信？
      - id: folds
        weight: 2
        en:
          text: With little data, use k-fold cross-validation and average the scores.
          also:
            - Rotate which part is held out and take the mean.
            - Run five-fold CV.
          explanation: Every example is used for validation once, which steadies the estimate.
          probe: With so few examples, the score swings with the random split. How do you steady it?
        zh:
          text: 数据少时用 K 折交叉验证，取各折分数的平均。
          also:
            - 轮流留出一份做验证，再求平均。
            - 做五折 cross-validation。
          explanation: 每个样本都被验证一次，估计更稳定。
          probe: 样本很少时，换一种随机划分分数就大变，怎么让它稳定下来？
    misconceptions:
      - id: tune-on-test
        point: test
        en:
          text: It is fine to tune on the test set, as long as you do not train on it.
          also:
            - Pick whichever model scores best on the test data.
          challenge: If you pick the best of a thousand random models that way, will its score hold on new data?
          correction: No. Selection fits the test set too, so its score becomes optimistic.
        zh:
          text: 只要不拿测试集训练，用它调参没问题。
          also:
            - 哪个模型在测试集上分数最高就选哪个。
          challenge: 用这种办法从一千个随机模型里挑出最好的，它的分数在新数据上还能保持吗？
          correction: 不能。挑选本身也在拟合测试集，分数会偏乐观。
    stretch:
      en:
        probe: Each patient contributes many rows. How does that change the split?
        text: Split by patient, so that one person's rows never appear on both sides.
        also:
          - Use group k-fold on the patient ID.
        explanation: Otherwise the model can score well by recognising individuals.
      zh:
        probe: 如果每位患者都有很多条记录，划分方式要怎么变？
        text: 按患者划分，同一个人的记录不能同时出现在两边。
        also:
          - 按患者 ID 做 GroupKFold。
        explanation: 否则模型只要认出是谁就能得高分。

  - slug: ml-precision-recall
    level: 2
    parent: ml-data-splits
    tags: [machine-learning, evaluation, style-china-internet, style-enterprise]
    en:
      text: One transaction in a thousand is fraud, and a colleague's model is 99.9% accurate. Why are you not impressed, and how would you evaluate it?
      model_answer: >-
        Accuracy is meaningless here, because a model that never flags anything also scores 99.9%. I would look
        at recall, the share of real fraud that it catches. I would pair that with precision, the share of its
        flags that really are fraud. The two trade off as the threshold moves, so I would plot the
        precision-recall curve and pick a point from the cost of a missed fraud against that of a false alarm.
        The review team's daily capacity often settles the choice.
      hint: Work out the score of the laziest possible model.
      clarification: The model gives each transaction a score, and flagged ones go to a review team.
    zh:
      text: 每一千笔交易里有一笔是欺诈，同事的模型准确率达到 99.9%。为什么这说明不了什么？你会怎么评估它？
      model_answer: >-
        准确率在这里没有意义，一个从不报警的模型也能得到 99.9%。我会看召回率，也就是真正的欺诈里抓到了多少。同时看精确率，也就是报出来的里面有多少真是欺诈。两者随阈值此消彼长，所以要画 PR 曲线，按漏报和误报的代价选一个点。审核团队每天能处理多少，往往也决定了阈值。
      hint: 算一算最偷懒的模型能得多少分。
      clarification: 模型给每笔交易打分，被标记的交易交给人工审核。
    key_points:
      - id: accuracy
        weight: 2
        en:
          text: With imbalanced classes, always predicting the majority already gives high accuracy.
          also:
            - Calling everything legitimate also scores 99.9%.
            - Accuracy is misleading under class imbalance.
          explanation: The rare class barely affects the total.
          probe: How would a model that never flags anything score?
        zh:
          text: 类别不平衡时，全部预测为多数类也能得到很高的准确率。
          also:
            - 全判成正常也有 99.9%。
            - 样本不均衡时 accuracy 没有参考价值。
          explanation: 少数类对总体分数几乎没有影响。
          probe: 一个从不报警的模型能得多少分？
      - id: recall
        weight: 3
        en:
          text: Recall is the share of actual fraud cases that the model catches.
          also:
            - Use recall to see how much of the real fraud we found.
            - Recall is TP over TP plus FN.
          explanation: It measures what is missed.
          probe: There were a hundred frauds last month. Which number tells you how many slipped through?
        zh:
          text: 召回率是真正的欺诈中被模型抓到的比例。
          also:
            - 用查全率看坏交易找出了多少。
            - recall 等于 TP 除以 TP 加 FN。
          explanation: 它衡量的是漏报。
          probe: 上个月有一百笔欺诈，哪个指标能告诉你漏掉了多少？
      - id: precision
        weight: 3
        en:
          text: Precision is the share of flagged transactions that really are fraud.
          also:
            - Use precision to see how many alarms were right.
            - Precision is TP over TP plus FP.
          explanation: It measures the burden of false alarms.
          probe: Reviewers complain that their time is being wasted. Which number captures that?
        zh:
          text: 精确率是被标记的交易中真正是欺诈的比例。
          also:
            - 用查准率看报警里有多少是对的。
            - precision 等于 TP 除以 TP 加 FP。
          explanation: 它衡量的是误报带来的负担。
          probe: 审核员抱怨时间都被浪费了，哪个指标能反映这一点？
      - id: threshold
        weight: 2
        en:
          text: Choose the threshold by weighing the cost of missed fraud against false alarms.
          also:
            - A lower cut-off catches more but raises more false alerts.
            - Pick an operating point on the precision-recall curve.
          explanation: The right balance depends on the business, not on a default of 0.5.
          probe: The model outputs a score. How do you decide where to draw the line?
        zh:
          text: 权衡漏报和误报的代价来选择阈值。
          also:
            - 阈值调低抓得多，误伤也多。
            - 在 PR 曲线上按业务成本选 threshold。
          explanation: 合适的平衡点取决于业务，而不是默认的 0.5。
          probe: 模型输出的是一个分数，你怎么决定线划在哪里？
    misconceptions:
      - id: raise-both
        point: threshold
        en:
          text: Raising the threshold improves both precision and recall.
          also:
            - A stricter cut-off catches more of the fraud.
          challenge: Can flagging fewer transactions ever find a fraud that was missed before?
          correction: No. A higher threshold can only keep or lower recall, while usually raising precision.
        zh:
          text: 提高阈值能同时提高精确率和召回率。
          also:
            - 阈值越严，抓到的欺诈越多。
          challenge: 标记的交易变少了，有可能多抓到一笔原来漏掉的欺诈吗？
          correction: 不可能。提高阈值只会让召回率不变或下降，精确率通常会上升。
    stretch:
      en:
        probe: Why can ROC AUC look excellent on this problem while precision is poor?
        text: The false-positive rate divides by a huge number of negatives, so a small rate is still many false alarms.
        also:
          - Even 1% of legitimate transactions far outnumbers the fraud.
        explanation: ROC curves do not reflect how rare the positive class is.
      zh:
        probe: 在这个问题上，为什么 ROC AUC 可以很高，精确率却很差？
        text: 假正率的分母是海量负样本，比例很小也对应大量误报。
        also:
          - 哪怕只误判 1% 的正常交易，也远多于欺诈的数量。
        explanation: ROC 曲线反映不出正样本有多稀少。

  - slug: ml-l1-l2
    level: 2
    parent: ml-overfitting
    tags: [machine-learning, style-china-internet]
    en:
      text: You are fitting a linear model with five thousand features, most of them probably useless. How do L1 and L2 regularisation differ, which would you choose, and what must you do to the features first?
      model_answer: >-
        I would choose L1 here. It penalises the absolute values of the weights, and its pull stays constant
        near zero, so many weights become exactly zero and it selects features. L2 penalises the squares, so its
        pull fades as a weight shrinks, and it makes all the weights small without removing any. Either way I
        would bring the features to a common scale beforehand, or their units would decide how hard each is
        penalised. The strength comes from cross-validation, and elastic net is a good compromise between the
        two.
      hint: Think about how hard each penalty pushes on a weight that is already tiny.
      clarification: Intuition is enough; no derivation is needed.
    zh:
      text: 你要拟合一个有五千个特征的线性模型，其中大部分可能没用。L1 和 L2 正则有什么区别？你选哪个？在这之前要对特征做什么？
      model_answer: >-
        这里我选 L1。它惩罚权重的绝对值，接近零时推力也不减弱，所以很多权重会正好变成零，相当于做了特征选择。L2 惩罚的是平方，权重越小推力越弱，结果是所有权重都变小，但不会归零。不管用哪种，都要先把特征标准化，因为惩罚的大小受量纲影响。正则强度用交叉验证来选，也可以用弹性网络折中。
      hint: 想想当一个权重已经很小时，两种惩罚各自还有多大的推力。
      clarification: 讲直觉就可以，不需要推导。
    key_points:
      - id: sparse
        weight: 3
        en:
          text: L1 penalises absolute weights and drives many to exactly zero, which selects features.
          also:
            - Lasso throws away the useless features.
            - L1 gives a sparse solution.
          explanation: Its gradient does not shrink as a weight nears zero.
          probe: You want a model that uses only fifty of the features. Which penalty gets you there, and how?
        zh:
          text: L1 惩罚权重的绝对值，会把许多权重压到零，起到特征选择的作用。
          also:
            - Lasso 会把没用的特征直接去掉。
            - L1 能得到稀疏解。
          explanation: 权重接近零时，它的梯度不会变小。
          probe: 你希望模型只用其中五十个特征，哪种惩罚能做到？为什么？
      - id: shrink
        weight: 3
        en:
          text: L2 penalises squared weights and shrinks them without making them zero.
          also:
            - Ridge keeps every feature but with smaller weights.
            - L2 is smooth weight decay and is not sparse.
          explanation: Its gradient is proportional to the weight, so it fades near zero.
          probe: What do the five thousand weights look like after ridge regression?
        zh:
          text: L2 惩罚权重的平方，让权重变小但不归零。
          also:
            - 岭回归保留所有特征，只是权重都小一些。
            - L2 是平滑的权重衰减，不产生稀疏解。
          explanation: 它的梯度与权重成正比，越接近零越弱。
          probe: 做完岭回归，这五千个权重会是什么样子？
      - id: scale
        weight: 2
        en:
          text: Standardise the features first, because the penalty depends on their scale.
          also:
            - Put all the features on the same scale.
            - Apply z-score normalisation before regularising.
          explanation: A feature with small values needs a large weight and is penalised more.
          probe: One feature is in millimetres and another in kilometres. What do you do about that, and why?
        zh:
          text: 先把特征标准化，因为惩罚的大小受特征尺度影响。
          also:
            - 把所有特征缩放到同一个量级。
            - 加正则之前先做 z-score 归一化，消除量纲。
          explanation: 数值小的特征需要更大的权重，受到的惩罚也更重。
          probe: 一个特征的单位是毫米，另一个是千米，你会怎么处理？为什么？
    misconceptions:
      - id: ridge-sparse
        point: shrink
        en:
          text: L2 is the one that sets weights to zero and removes features.
          also:
            - Ridge regression gives a sparse model.
          challenge: How strong is the gradient of a squared penalty when the weight is 0.001?
          correction: Almost nothing, so the weight stays non-zero. Sparsity comes from L1.
        zh:
          text: 把权重变成零、去掉特征的是 L2。
          also:
            - 岭回归得到的是稀疏模型。
          challenge: 权重是 0.001 时，平方惩罚的梯度有多大？
          correction: 几乎为零，所以权重不会归零。产生稀疏性的是 L1。
    stretch:
      en:
        probe: Two useful features are almost perfectly correlated. What does each penalty do with them?
        text: L1 tends to keep one arbitrarily, while L2 spreads the weight across both.
        also:
          - Lasso picks one unstably and ridge shares the weight.
        explanation: Splitting a weight lowers the sum of squares but not the sum of absolute values.
      zh:
        probe: 两个有用的特征几乎完全相关，两种惩罚分别会怎么处理它们？
        text: L1 倾向于随意保留其中一个，L2 会把权重分摊给两个。
        also:
          - Lasso 不稳定地二选一，Ridge 会平分权重。
        explanation: 把权重拆开会降低平方和，却不改变绝对值之和。

  - slug: ml-k-means
    level: 2
    tags: [machine-learning, clustering, style-startup]
    en:
      text: You are asked to group customers into segments with k-means. How does the algorithm work, how do you choose k, and when does it give poor results?
      model_answer: >-
        It starts with k centres, assigns each point to the nearest one, moves each centre to the mean of its
        points, and repeats until nothing changes. I would choose k by comparing several values with the elbow
        method or silhouette score, and by whether the segments are useful. It finds only a local optimum, so I
        use k-means++ and several restarts. Because it relies on Euclidean distance, it expects roundish
        clusters and is thrown by outliers and unscaled features. For irregular shapes I would try DBSCAN.
      hint: Think about the two steps it repeats, and the shape of group they favour.
      clarification: There are no labels, and the features are numeric.
    zh:
      text: 你要用 K-means 给客户分群。这个算法是怎么工作的？K 怎么选？什么情况下效果会不好？
      model_answer: >-
        先选 K 个中心，把每个点分给最近的中心，再把中心移到所属点的均值处，反复直到不再变化。K 可以试几个值，用肘部法或轮廓系数比较，也要看分出来的群对业务有没有用。它只能收敛到局部最优，所以我会用 K-means++ 并多跑几次。它依赖欧氏距离，假设簇接近球形，也容易受离群点和特征量纲影响。形状不规则时可以换 DBSCAN。
      hint: 想想它反复执行的两步，以及这两步偏好什么形状的簇。
      clarification: 没有标签，特征都是数值型的。
    key_points:
      - id: iterate
        weight: 3
        en:
          text: K-means repeatedly assigns points to the nearest centre and moves each centre to their mean.
          also:
            - Group by the closest centre, recompute the centres, and repeat.
            - It alternates assignment and centroid updates until convergence.
          explanation: Neither step can increase the total squared distance.
          probe: Starting from k random points, what happens in each round?
        zh:
          text: K-means 反复把点分给最近的中心，再把中心移到这些点的均值处。
          also:
            - 按最近的中心分组，重新算中心，不断重复。
            - 交替进行样本分配和质心更新，直到收敛。
          explanation: 这两步都不会让距离的平方和变大。
          probe: 从 K 个随机点出发，每一轮会做什么？
      - id: choose
        weight: 2
        en:
          text: Choose k by comparing values with the elbow method or the silhouette score.
          also:
            - Try several and see where adding more stops helping.
            - Plot inertia against k and look for the bend.
          explanation: The algorithm cannot choose the number of clusters itself.
          probe: How would you decide between three segments and eight?
        zh:
          text: 用肘部法或轮廓系数比较不同的 K。
          also:
            - 多试几个值，看加到多少之后收益变小。
            - 画 SSE 随 K 变化的曲线找拐点。
          explanation: 算法自己决定不了簇的个数。
          probe: 分三群还是分八群，你怎么决定？
      - id: start
        weight: 1
        en:
          text: The result depends on the starting centres, so use k-means++ or several restarts.
          also:
            - Run it a few times and keep the best.
            - It reaches only a local optimum and is sensitive to initialisation.
          explanation: Poor starting centres can stay stuck in a poor grouping.
          probe: Two runs give different segments. Why, and what do you do?
        zh:
          text: 结果依赖初始中心，所以要用 K-means++ 或多次重跑。
          also:
            - 多跑几次取最好的。
            - 它只能到局部最优，对初始化敏感。
          explanation: 初始中心不好，就可能停在很差的分组上。
          probe: 两次运行分出的群不一样，为什么？怎么办？
      - id: shape
        weight: 2
        en:
          text: K-means assumes roughly spherical clusters and is sensitive to outliers and feature scale.
          also:
            - It fails on odd shapes, and extreme values drag the centres.
            - Euclidean distance needs standardised features and convex clusters.
          explanation: Distance to a mean is its only notion of similarity.
          probe: What kinds of data would make you distrust its groups?
        zh:
          text: K-means 假设簇接近球形，并且对离群点和特征尺度敏感。
          also:
            - 形状不规则就分不好，极端值会把中心带偏。
            - 欧氏距离要求特征标准化，而且处理不了非凸的簇。
          explanation: 到均值的距离是它唯一的相似性标准。
          probe: 遇到什么样的数据，你会怀疑它分出的结果？
    misconceptions:
      - id: lowest-error
        point: choose
        en:
          text: The best k is the one with the lowest within-cluster error.
          also:
            - Just pick the k that minimises inertia.
          challenge: What is the error when k equals the number of customers?
          correction: Zero. The best achievable error always falls with k, so it cannot be the only criterion.
        zh:
          text: 簇内误差最小的那个 K 就是最好的。
          also:
            - 直接选 SSE 最小的 K。
          challenge: 当 K 等于客户总数时，误差是多少？
          correction: 是零。最优误差总是随 K 增大而下降，不能只看它。
    stretch:
      en:
        probe: Some customers plausibly belong to two segments. What model would express that?
        text: A Gaussian mixture gives each point a probability of belonging to each cluster.
        also:
          - Use soft assignments from a GMM fitted with EM.
        explanation: It generalises k-means to soft membership and elliptical clusters.
      zh:
        probe: 有些客户看起来同时属于两个群，用什么模型能表达这一点？
        text: 高斯混合模型会给出每个点属于各个簇的概率。
        also:
          - 用 EM 训练 GMM，做软聚类。
        explanation: 它把 K-means 推广到了软分配和椭圆形的簇。

  - slug: ml-logistic-regression
    level: 3
    tags: [machine-learning, style-china-internet]
    en:
      text: Logistic regression is a common baseline for predicting clicks. How does it produce a probability, why is it trained with log loss rather than squared error, and what can it not learn unaided?
      model_answer: >-
        It takes a weighted sum of the features and passes it through a sigmoid, so the sum is the log-odds of a
        click. Log loss is the negative log-likelihood of the labels, so minimising it is maximum likelihood. It
        is also easier to optimise: it is convex in the weights, whereas squared error through a sigmoid is not,
        and its gradient nearly vanishes on confidently wrong predictions. The limitation is that the decision
        boundary is linear, so interactions and non-linear effects need feature crosses or bucketing.
      hint: Follow one example from features to output, then think about a confidently wrong prediction.
      clarification: Assume binary labels and gradient-based training.
    zh:
      text: 逻辑回归是点击率预估常用的基线。它是怎么得到概率的？为什么用对数损失而不用平方误差训练？有什么是它自己学不到的？
      model_answer: >-
        它先对特征加权求和，再经过 sigmoid 得到概率，这个和就是点击的对数几率。对数损失是标签的负对数似然，最小化它就是做极大似然估计。它也更好优化：对权重是凸的，而平方误差套上 sigmoid 之后非凸，预测错得很离谱时梯度还几乎为零。局限在于决策边界是线性的，特征之间的交互和非线性关系要靠人工交叉或分桶。
      hint: 跟着一个样本从特征走到输出，再想想一个很自信却错了的预测。
      clarification: 假设是二分类，用基于梯度的方法训练。
    key_points:
      - id: sigmoid
        weight: 3
        en:
          text: A weighted sum of the features goes through a sigmoid to give a probability.
          also:
            - It squashes a linear score into the range zero to one.
            - The model is linear in the log-odds.
          explanation: The sigmoid maps any real number to a valid probability.
          probe: How do the features become a number between zero and one?
        zh:
          text: 特征的加权和经过 sigmoid 得到概率。
          also:
            - 把线性打分压缩到 0 和 1 之间。
            - 模型对 log odds 是线性的。
          explanation: sigmoid 把任意实数映射成合法的概率。
          probe: 特征是怎么变成一个 0 到 1 之间的数的？
      - id: likelihood
        weight: 2
        en:
          text: Minimising log loss is maximum likelihood estimation for binary labels.
          also:
            - It picks the weights that make the observed clicks most probable.
            - Cross-entropy is the Bernoulli negative log-likelihood.
          explanation: The loss follows from treating each label as a biased coin toss.
          probe: Statistically, where does that loss function come from?
        zh:
          text: 最小化对数损失就是对二值标签做极大似然估计。
          also:
            - 找一组权重，让观察到的点击最有可能发生。
            - 交叉熵就是伯努利分布的负对数似然。
          explanation: 把每个标签看成一次抛硬币，就能推出这个损失。
          probe: 从统计的角度看，这个损失函数是怎么来的？
      - id: optimise
        weight: 2
        en:
          text: Log loss is convex here, while squared error with a sigmoid is non-convex and has vanishing gradients.
          also:
            - With squared error, a badly wrong prediction hardly learns.
            - MSE's gradient includes the sigmoid's derivative, which saturates.
          explanation: With log loss the gradient is simply the error times the input.
          probe: The model says 0.001 and the label is 1. How well does each loss correct that?
        zh:
          text: 对数损失在这里是凸的，平方误差配 sigmoid 则非凸且梯度会消失。
          also:
            - 用平方误差，错得越离谱反而越学不动。
            - MSE 的梯度带有 sigmoid 的导数，会饱和。
          explanation: 用对数损失时，梯度就是误差乘以输入。
          probe: 模型输出 0.001，标签却是 1，两种损失纠正它的力度各有多大？
      - id: linear
        weight: 2
        en:
          text: Its decision boundary is linear, so interactions need engineered features.
          also:
            - It cannot learn combinations unless you add them yourself.
            - Non-linear effects need feature crosses or binning.
          explanation: Each feature adds to the score independently of the others.
          probe: An advert works only for students in the evening. Can the model discover that?
        zh:
          text: 它的决策边界是线性的，特征交互需要人工构造。
          also:
            - 特征组合得自己加，它学不出来。
            - 非线性关系要靠特征交叉和离散化。
          explanation: 每个特征对分数的贡献与其他特征无关。
          probe: 一条广告只对晚上的学生有效，模型自己能发现这一点吗？
    misconceptions:
      - id: curved
        point: linear
        en:
          text: The sigmoid gives logistic regression a non-linear decision boundary.
          also:
            - It can learn XOR because the sigmoid is non-linear.
          challenge: Which inputs give a probability of exactly one half?
          correction: Those whose weighted sum is zero, which is a hyperplane.
        zh:
          text: sigmoid 让逻辑回归有了非线性的决策边界。
          also:
            - sigmoid 是非线性的，所以它能学会异或。
          challenge: 哪些输入得到的概率正好是二分之一？
          correction: 加权和为零的那些，它们构成一个超平面。
    stretch:
      en:
        probe: You train on all the clicks but only a tenth of the non-clicks. What happens to the probabilities, and how do you fix them?
        text: They come out too high, so recalibrate by dividing the odds by ten.
        also:
          - Correct the intercept by the log of the sampling rate.
        explanation: Sampling negatives multiplies the odds by a constant, which leaves the ranking intact.
      zh:
        probe: 训练时保留了全部点击样本，未点击的只采样十分之一。预测的概率会怎样？怎么修正？
        text: 概率会偏高，需要把几率除以十来校准。
        also:
          - 按负采样率的对数修正截距。
        explanation: 负采样让几率乘上了一个常数，排序不受影响。

  - slug: ml-forests-and-boosting
    level: 3
    tags: [machine-learning, xgboost, style-china-internet, style-enterprise]
    en:
      text: For a table of customer data you are comparing a random forest with gradient-boosted trees. How does each combine its trees, and what does that mean for their errors and their tuning?
      model_answer: >-
        A random forest grows deep trees independently, each on a bootstrap sample with random subsets of
        features, and averages them. Boosting builds small trees in sequence, each fitted to the errors, or
        negative gradient, of the ensemble so far. So averaging in a forest is mostly a cure for variance, and
        boosting is mostly a cure for bias. That shapes the tuning: extra trees do a forest no harm, but
        boosting can overfit with too many rounds and needs a small learning rate and early stopping. Well-tuned
        boosting usually wins, while a forest is the easier baseline.
      hint: Ask whether one tree knows anything about the others.
      clarification: Compare the methods, not particular libraries.
    zh:
      text: 针对一张客户数据表，你在比较随机森林和梯度提升树。它们各自是怎么组合多棵树的？这对误差和调参意味着什么？
      model_answer: >-
        随机森林独立地训练很多棵深树，每棵用有放回抽样的数据和随机的特征子集，最后取平均。梯度提升按顺序训练小树，每棵都去拟合当前模型的残差，也就是负梯度。所以前者主要降方差，后者主要降偏差。调参也因此不同：森林多加树没有坏处，提升树轮数太多会过拟合，需要较小的学习率和早停。调好的提升树通常效果更好，随机森林则是更省事的基线。
      hint: 想想一棵树知不知道其他树的存在。
      clarification: 比较的是方法本身，不是具体的库。
    key_points:
      - id: bagging
        weight: 3
        en:
          text: A random forest averages independent trees trained on random samples of rows and features.
          also:
            - Many trees each see different data, then they vote.
            - It is bagging with feature subsampling, and trains in parallel.
          explanation: The randomness makes the trees' errors less correlated.
          probe: How is the hundredth tree of a forest built, and how is its output used?
        zh:
          text: 随机森林对在随机样本和随机特征上独立训练的树取平均。
          also:
            - 很多棵树各看一部分数据，最后投票。
            - 它是 bagging 加特征采样，可以并行训练。
          explanation: 随机性降低了各棵树误差之间的相关性。
          probe: 随机森林的第一百棵树是怎么建出来的？它的输出怎么用？
      - id: boosting
        weight: 3
        en:
          text: Gradient boosting adds trees in sequence, each fitted to the errors of the model so far.
          also:
            - Each new tree corrects what the earlier ones got wrong.
            - GBDT fits the residuals, or the negative gradient of the loss.
          explanation: It is gradient descent with a tree as each step.
          probe: What is the hundredth boosted tree trying to predict?
        zh:
          text: 梯度提升按顺序加树，每棵树拟合当前模型的误差。
          also:
            - 后面的树专门纠正前面的错误。
            - GBDT 串行地拟合残差，也就是损失的负梯度。
          explanation: 它相当于每一步都用一棵树来做梯度下降。
          probe: 梯度提升的第一百棵树要预测的是什么？
      - id: bias-variance
        weight: 2
        en:
          text: A forest mainly reduces variance, while boosting mainly reduces bias.
          also:
            - Averaging steadies unstable trees, and boosting strengthens weak ones.
            - Bagging lowers variance and boosting lowers bias.
          explanation: That is why forests use deep trees and boosting uses shallow ones.
          probe: Why does one method favour deep trees and the other shallow ones?
        zh:
          text: 随机森林主要降低方差，梯度提升主要降低偏差。
          also:
            - 取平均让不稳的树变稳，提升让弱的树变强。
            - bagging 降 variance，boosting 降 bias。
          explanation: 所以森林用深树，提升用浅树。
          probe: 为什么一种方法偏爱深树，另一种偏爱浅树？
      - id: tuning
        weight: 1
        en:
          text: Boosting can overfit with too many rounds, so it needs a learning rate and early stopping.
          also:
            - Stop adding boosted trees when validation stops improving.
            - Tune shrinkage and the number of rounds together.
          explanation: Later rounds begin to fit noise.
          probe: You raise the number of trees to ten thousand in both. Which needs watching, and how?
        zh:
          text: 梯度提升轮数太多会过拟合，需要学习率和早停。
          also:
            - 验证集不再变好就别再加树了。
            - learning rate 和迭代轮数要一起调。
          explanation: 靠后的轮次会开始拟合噪声。
          probe: 把两者的树都加到一万棵，哪一个需要小心？怎么控制？
    misconceptions:
      - id: parallel-boost
        point: boosting
        en:
          text: Boosted trees are trained independently and in parallel, then vote.
          also:
            - XGBoost builds all its rounds at the same time.
            - GBDT trains its trees in parallel and takes a vote.
          challenge: Where would the second tree get its training targets from?
          correction: From the first tree's errors. XGBoost parallelises split finding within a tree, not the rounds.
        zh:
          text: 提升树是独立并行训练的，最后投票。
          also:
            - XGBoost 的各轮是同时训练的。
            - GBDT 的树并行训练，再投票。
          challenge: 那第二棵树的训练目标从哪里来？
          correction: 来自第一棵树的误差。XGBoost 并行的是树内的分裂点查找，不是各轮迭代。
    stretch:
      en:
        probe: Prices next year will be above anything in the training data. How will these models cope?
        text: Trees predict a constant in each leaf and cannot extrapolate, so model the trend separately.
        also:
          - The predictions go flat outside the training range; detrend or add a linear model.
        explanation: Beyond the last split, every input falls in the same leaves.
      zh:
        probe: 明年的价格会超出训练数据里的所有取值，这两种模型会表现如何？
        text: 树在每个叶子上输出常数，无法外推，需要单独对趋势建模。
        also:
          - 超出训练范围后预测就平了，要先去趋势或叠加线性模型。
        explanation: 越过最后一个分裂点，所有输入都落在相同的叶子里。

  - slug: ml-data-leakage
    level: 3
    tags: [machine-learning, evaluation, style-startup, style-big-tech]
    en:
      text: A churn model scores 0.99 AUC offline and is nearly useless from its first day in production. You suspect leakage. Where would you look, and how would you prevent it?
      model_answer: >-
        First I would check the most important features for anything recorded after the outcome, such as a
        cancellation reason. Every feature must be computed as it stood at prediction time, not from today's
        tables. Second, a random split lets the model train on the future,
        so I would train on earlier months and test on later ones. Third, any preprocessing, such as
        scaling, target encoding or oversampling, has to be fitted on the training part only, which a pipeline
        enforces.
      hint: For everything the model used, ask when it became known.
      clarification: The data is two years of monthly customer records, split at random.
    zh:
      text: 一个流失预测模型离线 AUC 有 0.99，上线第一天起就几乎没用。你怀疑有数据泄漏，会从哪些地方查？怎么预防？
      model_answer: >-
        我会先看最重要的几个特征里，有没有结果发生之后才记录的，比如退订原因。每个特征都必须按预测那一刻的状态计算，不能直接用今天的表。其次，随机划分会让模型见到未来的数据，所以应该用较早的月份训练，较晚的月份测试。第三，标准化、目标编码、过采样这类预处理只能在训练集上拟合，可以用 pipeline 来保证。
      hint: 对模型用到的每一项信息，都问一问它是什么时候才知道的。
      clarification: 数据是两年的客户月度记录，目前是随机划分的。
    key_points:
      - id: future
        weight: 3
        en:
          text: Features must use only information that was available at prediction time.
          also:
            - Look for a column that is filled in after the customer has left.
            - Check for target leakage and use point-in-time features.
          explanation: A consequence of the label predicts it perfectly but is absent when needed.
          probe: One feature dominates the importance chart. What would you ask about it?
        zh:
          text: 特征只能使用预测时刻已经可以获得的信息。
          also:
            - 查查有没有客户流失之后才填的字段。
            - 排查特征穿越和标签泄漏。
          explanation: 由标签导致的信息预测得很准，真要用时却拿不到。
          probe: 有一个特征的重要性遥遥领先，你会对它提出什么疑问？
      - id: split
        weight: 3
        en:
          text: Split by time, training on earlier data and testing on later data.
          also:
            - A random split lets the model see the future.
            - Use out-of-time validation.
          explanation: The evaluation should mirror how the model will be used.
          probe: How would you divide these two years of records so that the test resembles production?
        zh:
          text: 按时间划分，用较早的数据训练，较晚的数据测试。
          also:
            - 随机划分会让模型看到未来。
            - 做 OOT 跨时间验证。
          explanation: 评估方式应该和模型的实际用法一致。
          probe: 这两年的记录怎么划分，测试才接近线上的情形？
      - id: preprocess
        weight: 2
        en:
          text: Fit preprocessing on the training data only, after splitting.
          also:
            - Do not compute scaling or encodings on the whole dataset.
            - Put target encoding and oversampling inside the cross-validation pipeline.
          explanation: Statistics from the test rows carry their information into training.
          probe: Each city is replaced by its mean churn rate over the full table. Is that a problem?
        zh:
          text: 先划分数据，预处理只在训练集上拟合。
          also:
            - 别在全量数据上算归一化和编码。
            - target encoding 和过采样要放进交叉验证的 pipeline 里。
          explanation: 来自测试样本的统计量会把它们的信息带进训练。
          probe: 把每个城市替换成它在全表上的平均流失率，这样有问题吗？
    misconceptions:
      - id: cv-catches
        point: future
        en:
          text: Cross-validation would have caught any leakage.
          also:
            - If the held-out score is high, there cannot be a leak.
          challenge: Is a leaked column present in the validation folds too?
          correction: Yes, so every fold scores well. Only checking when the data becomes available reveals it.
        zh:
          text: 交叉验证能发现所有的数据泄漏。
          also:
            - 留出集的分数也高，就说明没有泄漏。
          challenge: 泄漏的那一列，在验证折里是不是也有？
          correction: 是的，所以每一折分数都很高。只有核对数据何时可得才能发现。
    stretch:
      en:
        probe: The source tables are overwritten in place. How would you get trustworthy training features from now on?
        text: Log the features at prediction time, or keep timestamped history and join as of that moment.
        also:
          - Store snapshots and use point-in-time joins.
        explanation: An overwritten table cannot say what was known earlier.
      zh:
        probe: 源表都是原地覆盖更新的，今后怎么得到可信的训练特征？
        text: 在预测时把特征记录下来，或者保留带时间戳的历史，按当时的状态关联。
        also:
          - 落特征快照，做 point-in-time join。
        explanation: 被覆盖的表无法还原当时知道什么。

  - slug: ml-ab-testing
    level: 3
    tags: [experimentation, statistics, style-big-tech, style-china-internet]
    en:
      text: A new ranking model beats the old one offline. How would you design an A/B test to decide whether to launch it?
      model_answer: >-
        I would assign users at random to the old or new model, by a hash of the user ID, so each person stays
        in one group and both run at the same time. Before starting I would fix one primary metric, such as
        conversion, along with guardrails like latency. A power calculation from the smallest effect worth
        having gives the sample size, which I round up to whole weeks. I would then run to the planned end and
        judge the confidence interval, because stopping at the first significant day inflates false positives.
      hint: Think about what must be decided before the first user sees it.
      clarification: It is a consumer product with plenty of traffic. Users do not affect one another.
    zh:
      text: 新的排序模型离线指标比旧模型好。你会怎么设计 A/B 实验，来决定要不要上线？
      model_answer: >-
        我会按用户 ID 的哈希随机分组，每个人固定在一组，新旧模型同期运行。开始前先定好一个核心指标，比如转化率，再加上延迟等护栏指标。根据值得上线的最小提升做功效分析，算出样本量，时长取整周。然后跑满计划的周期，再看置信区间做判断，因为一看到显著就停会让假阳性大增。
      hint: 想想在第一个用户进入实验之前，哪些事必须先定好。
      clarification: 这是流量充足的消费类产品，用户之间互不影响。
    key_points:
      - id: randomise
        weight: 3
        en:
          text: Randomly assign users to control and treatment, running at the same time.
          also:
            - Split people at random and keep each in one group.
            - Bucket by a hash of the user ID.
          explanation: Randomisation makes the model the only systematic difference.
          probe: Who gets the new model, and how is that decided?
        zh:
          text: 把用户随机分到对照组和实验组，同期运行。
          also:
            - 随机分流，每个人固定在一组。
            - 按 user ID 做 hash 分桶。
          explanation: 随机化让模型成为两组之间唯一的系统性差异。
          probe: 哪些人会用到新模型？这是怎么决定的？
      - id: metrics
        weight: 2
        en:
          text: Choose a primary metric and guardrail metrics before starting.
          also:
            - Decide up front what success means and what must not get worse.
            - Pre-register the success metric and guardrails.
          explanation: Among many metrics, one will look good by chance.
          probe: There are forty numbers on the dashboard. How do you know which decide the launch?
        zh:
          text: 开始前先确定核心指标和护栏指标。
          also:
            - 事先说好什么算成功、什么不能变差。
            - 提前定义主指标和 guardrail。
          explanation: 指标一多，总有一个会碰巧好看。
          probe: 看板上有四十个数字，你怎么知道由哪些来决定上线？
      - id: power
        weight: 2
        en:
          text: Work out the sample size and duration from the smallest effect worth detecting.
          also:
            - Calculate how many users you need beforehand.
            - Do a power analysis for the minimum detectable effect.
          explanation: An underpowered test misses real gains.
          probe: How do you know whether to run it for three days or three weeks?
        zh:
          text: 根据值得检测的最小效果，计算样本量和实验时长。
          also:
            - 先算清楚需要多少用户。
            - 按 MDE 做功效分析。
          explanation: 统计功效不足会错过真实的提升。
          probe: 你怎么知道该跑三天还是三周？
      - id: significance
        weight: 2
        en:
          text: Test significance at the planned end, since stopping early on a good result inflates false positives.
          also:
            - Do not stop the first day it looks like a win.
            - Avoid peeking, and read the confidence interval at the end.
          explanation: Each extra look is another chance for noise to cross the line.
          probe: On the second day p falls below 0.05 and the product manager wants to launch. What do you say?
        zh:
          text: 在计划的结束时间检验显著性，见好就收会增加假阳性。
          also:
            - 别一看到赢了就停。
            - 不要 peeking，跑满周期再看 p 值和置信区间。
          explanation: 每多看一次，噪声就多一次越线的机会。
          probe: 第二天 p 值就低于 0.05，产品经理想马上全量，你怎么说？
    misconceptions:
      - id: p-value
        point: significance
        en:
          text: A p-value of 0.05 means there is a 95% chance that the new model is better.
          also:
            - The p-value is the probability that there is no effect.
          challenge: What do you assume to be true when you calculate it?
          correction: That there is no effect. It is the chance of data at least this extreme under that assumption.
        zh:
          text: p 值为 0.05 表示新模型更好的概率是 95%。
          also:
            - p 值就是没有效果的概率。
          challenge: 计算 p 值的时候，你假定了什么成立？
          correction: 假定没有效果。p 值是在这个假设下出现至少这么极端的数据的概率。
    stretch:
      en:
        probe: You planned an even split, but a million users divide 51 to 49. Does it matter?
        text: Yes, that sample ratio mismatch signals biased assignment or logging, so find it before trusting the result.
        also:
          - It is an SRM, far beyond chance, and invalidates the test.
        explanation: The missing users are rarely a random subset.
      zh:
        probe: 计划是对半分流，一百万用户却分成了 51 比 49，这要紧吗？
        text: 要紧，样本比例失衡说明分流或埋点有偏，查清之前结果不可信。
        also:
          - 这是 SRM，远超随机波动，实验无效。
        explanation: 少掉的那部分用户通常不是随机的。

  - slug: ml-model-drift
    level: 4
    parent: ml-data-leakage
    tags: [machine-learning, mlops, style-enterprise]
    en:
      text: A demand model was good at launch and has been getting worse for six months, but true outcomes arrive a month late. How would you work out why, and catch it sooner next time?
      model_answer: >-
        I would first rule out a broken pipeline, checking logged features for new nulls, changed units or
        differences from the training code. Then I would separate data drift, where the inputs have moved, from
        concept drift, where the same inputs now lead to different outcomes. Since labels are late, the early
        warning is to monitor the distributions of features and predictions against the training data, by
        segment. If the change is real, I would retrain on recent data, regularly or on a trigger, and compare
        the new model with the current one before switching.
      hint: "Separate what could have changed: the plumbing, the inputs, or the world."
      clarification: The model has not been retrained since launch.
    zh:
      text: 一个需求预测模型上线时效果很好，半年来却越来越差，而真实结果要晚一个月才拿得到。你会怎么查原因？下次怎么更早发现？
      model_answer: >-
        我会先排除链路故障，检查线上记录的特征有没有新增空值、单位变化，或者与训练时的逻辑不一致。然后区分数据漂移和概念漂移：前者是输入分布变了，后者是同样的输入对应的结果变了。标签来得晚，所以要分群监控特征和预测值的分布，与训练数据对比，作为预警。如果确实是环境变了，就定期或按触发条件用近期数据重训，和现有模型对比之后再切换。
      hint: 把可能变化的东西分开：数据链路、输入，还是现实规律。
      clarification: 模型上线后没有重新训练过。
    key_points:
      - id: pipeline
        weight: 2
        en:
          text: Rule out broken features or differences between training and serving first.
          also:
            - Check whether an upstream field changed or went empty.
            - Look for training-serving skew and data quality faults.
          explanation: Retraining on broken data hides the fault rather than fixing it.
          probe: Suppose customers behave exactly as before. What else could make the predictions worse?
        zh:
          text: 先排除特征损坏或训练与线上不一致的问题。
          also:
            - 查查上游字段是不是改了或者变空了。
            - 排查 training-serving skew 和数据质量。
          explanation: 用坏数据重训只会掩盖故障。
          probe: 假如客户的行为和以前完全一样，还有什么会让预测变差？
      - id: kinds
        weight: 3
        en:
          text: Data drift changes the input distribution, while concept drift changes how inputs relate to outcomes.
          also:
            - Either the customers are different, or the same customers now behave differently.
            - Distinguish covariate shift from concept drift.
          explanation: The two need different evidence and can need different remedies.
          probe: In what different ways can the world move away from a training set?
        zh:
          text: 数据漂移是输入分布变了，概念漂移是输入与结果的关系变了。
          also:
            - 要么是人群变了，要么是同样的人行为变了。
            - 区分 covariate shift 和 concept drift。
          explanation: 两者需要的证据不同，对策也可能不同。
          probe: 现实可能以哪几种不同的方式偏离训练集？
      - id: monitor
        weight: 3
        en:
          text: Monitor feature and prediction distributions, which need no labels.
          also:
            - Compare today's inputs and outputs with what it was trained on.
            - Alert on PSI or KS statistics for features and scores.
          explanation: These signals are available at once.
          probe: What can you watch today, with no outcomes for another month?
        zh:
          text: 监控特征和预测值的分布，这不需要标签。
          also:
            - 拿现在的输入输出和训练时的比。
            - 对特征和打分计算 PSI 并告警。
          explanation: 这些信号立即就能获得。
          probe: 真实结果还要等一个月，今天你能观察什么？
      - id: retrain
        weight: 2
        en:
          text: Retrain on recent data and validate against the current model before switching.
          also:
            - Refresh the model regularly and check that it is really better.
            - Use scheduled retraining with a champion-challenger comparison.
          explanation: A new model can be worse, so it needs a gate.
          probe: The change turns out to be real and ongoing. What routine would you set up?
        zh:
          text: 用近期数据重新训练，与现有模型对比验证后再切换。
          also:
            - 定期更新模型，确认真的更好再上。
            - 例行重训，加 champion-challenger 或影子验证。
          explanation: 新模型也可能更差，需要有一道关卡。
          probe: 确认变化是真实且持续的，你会建立什么样的例行机制？
    misconceptions:
      - id: stable-inputs
        point: kinds
        en:
          text: If the input distribution has not changed, the model must still be accurate.
          also:
            - No feature drift means no degradation.
          challenge: A competitor halves its prices and your features stay the same. What happens to demand?
          correction: It changes anyway. Concept drift can be invisible in the inputs, so labels are still needed.
        zh:
          text: 只要输入分布没变，模型就一定还是准的。
          also:
            - 特征没有漂移，效果就不会下降。
          challenge: 竞争对手降价一半，而你的特征都没变，需求会怎样？
          correction: 需求照样会变。概念漂移在输入上可能看不出来，所以仍然需要标签。
    stretch:
      en:
        probe: With three hundred features and millions of rows, drift tests fire every day. How do you make them useful?
        text: Alert on the size of the shift, weighted by feature importance, rather than on p-values.
        also:
          - Use effect-size thresholds on the features that matter.
        explanation: With huge samples, harmless differences are statistically significant.
      zh:
        probe: 三百个特征、几百万行数据，漂移检验天天报警。怎么让它真正有用？
        text: 按漂移幅度并结合特征重要性告警，而不是看 p 值。
        also:
          - 只对重要特征设效应量阈值。
        explanation: 样本量很大时，无害的差异也会统计显著。

  - slug: ml-recommender-stages
    level: 4
    tags: [recommendation, style-china-internet, style-big-tech]
    en:
      text: You have to recommend twenty items out of ten million in under 100 ms. How would you structure the models, and how would brand-new items ever get shown?
      model_answer: >-
        I would use a funnel, because no rich model can score ten million items in time. Retrieval cheaply
        narrows them to about a thousand, for example with a two-tower model and approximate nearest-neighbour
        search, alongside collaborative filtering and popular items. A heavier ranking model then scores just
        those, using features that cross the user with the item. Last, I would re-rank the list so that it is
        varied and respects business constraints. New items have no interactions, so I would represent them by
        their content and give them a small share of exploration traffic.
      hint: Work out how much computation each item could get, and whether all deserve the same.
      clarification: Focus on the models and their roles, not on the serving infrastructure.
    zh:
      text: 你要在 100 毫秒内从一千万个物品里推荐二十个。模型该怎么分层？全新的物品又怎么获得曝光？
      model_answer: >-
        我会做成漏斗，因为复杂模型来不及给一千万个物品打分。召回层用低成本的办法筛到一千个左右，比如双塔模型加近似最近邻检索，再配合协同过滤和热门等多路召回。排序层用更重的模型和用户与物品的交叉特征，只给这些候选打分。最后重排，处理多样性和业务规则。新物品没有行为数据，可以用内容特征来表示，并分给它们一小部分探索流量。
      hint: 算一算每个物品能分到多少计算量，以及是否都值得同样对待。
      clarification: 重点是各个模型及其分工，不谈服务部署。
    key_points:
      - id: retrieval
        weight: 3
        en:
          text: A cheap retrieval stage narrows millions of items to hundreds or thousands of candidates.
          also:
            - First pull a rough shortlist quickly.
            - Generate candidates with two-tower embeddings and ANN search.
          explanation: Item vectors can be computed and indexed in advance.
          probe: You cannot run a large model ten million times per request. What comes first?
        zh:
          text: 低成本的召回层把上千万物品筛到几百上千个候选。
          also:
            - 先快速粗选出一批。
            - 多路召回，用双塔 embedding 加 ANN 检索。
          explanation: 物品向量可以提前算好并建立索引。
          probe: 每次请求不可能把复杂模型跑一千万遍，第一步该做什么？
      - id: ranking
        weight: 3
        en:
          text: A heavier ranking model scores only the candidates, with rich user and item features.
          also:
            - Then a more accurate model orders the shortlist.
            - The ranker predicts click or conversion using cross features.
          explanation: A small candidate set makes an expensive model affordable.
          probe: You are down to a thousand items. How do you find the best of them?
        zh:
          text: 更重的排序模型用丰富的用户和物品特征，只给候选打分。
          also:
            - 再用更准的模型给这一批排顺序。
            - 精排用交叉特征预估 CTR 和 CVR。
          explanation: 候选少了，才用得起昂贵的模型。
          probe: 现在只剩一千个物品，怎么找出其中最好的？
      - id: rerank
        weight: 1
        en:
          text: A final re-ranking applies diversity and business rules.
          also:
            - Mix up the list so that it is not all the same thing.
            - Re-rank for deduplication, freshness and diversity.
          explanation: Scoring items one by one ignores the quality of the list.
          probe: The top twenty are all nearly the same shoe. Where is that dealt with?
        zh:
          text: 最后的重排处理多样性和业务规则。
          also:
            - 把结果打散，别都是一类东西。
            - rerank 做去重、打散和规则干预。
          explanation: 逐个打分考虑不到整个列表的质量。
          probe: 得分最高的二十个几乎是同一款鞋，这在哪一步解决？
      - id: cold-start
        weight: 2
        en:
          text: New items need content features and some exploration traffic.
          also:
            - Use their title and category, and show them to a few people.
            - Handle cold start with content embeddings and a bandit.
          explanation: Without exposure an item never gathers interactions.
          probe: An item was listed a minute ago and has no clicks. How does it get a chance?
        zh:
          text: 新物品要依靠内容特征和一部分探索流量。
          also:
            - 先用标题和类目，再给少量用户试一试。
            - 冷启动用内容 embedding，加 bandit 或流量扶持。
          explanation: 没有曝光，物品就永远积累不到行为数据。
          probe: 一个物品一分钟前刚上架，还没有任何点击，它怎么得到机会？
    misconceptions:
      - id: cf-new
        point: cold-start
        en:
          text: Collaborative filtering handles brand-new items well.
          also:
            - Matrix factorisation will recommend new items without any interactions.
          challenge: What would it learn that item's vector from?
          correction: There is nothing to learn from. It needs content features or exploration first.
        zh:
          text: 协同过滤能很好地处理全新的物品。
          also:
            - 矩阵分解不需要行为数据也能推荐新物品。
          challenge: 它根据什么学出这个物品的向量？
          correction: 没有任何依据，必须先靠内容特征或探索。
    stretch:
      en:
        probe: Why does training the retrieval model only on shown-but-unclicked items as negatives work badly?
        text: Retrieval faces the whole catalogue, so it needs random or in-batch negatives as well as hard ones.
        also:
          - Shown items are already relevant, which causes sample selection bias.
        explanation: Training negatives should resemble what the model must reject when serving.
      zh:
        probe: 训练召回模型时，只用曝光未点击的物品做负样本，为什么效果不好？
        text: 召回面对的是全库，除了难负样本，还需要随机或批内负样本。
        also:
          - 曝光过的物品本来就比较相关，存在样本选择偏差。
        explanation: 训练用的负样本应该接近线上真正要排除的物品。

  - slug: ml-uplift
    level: 5
    tags: [machine-learning, causal-inference, style-big-tech, style-china-internet]
    en:
      text: Marketing sends discount vouchers to the customers your model rates most likely to buy. Those customers buy a lot, but total profit does not rise. What is wrong, and how would you build and evaluate a better targeting model?
      model_answer: >-
        The model predicts who will buy, but the decision needs who will buy because of the voucher, and the top
        scorers would have bought anyway. We never see both outcomes for one person, and past targeting is
        confounded, so I would collect data by giving vouchers at random. From that I would estimate each
        customer's uplift, the difference between their outcome with and without one, using a T-learner or
        causal forest. I would target by incremental profit after the voucher's cost. Evaluation uses Qini
        curves on randomised held-out data, then a live control group.
      hint: For one customer, think about both things that could have happened.
      clarification: The voucher budget is limited, and you may run experiments.
    zh:
      text: 市场部把优惠券发给你的模型认为最可能购买的客户。这些人确实买了很多，总利润却没有增加。问题出在哪？你会怎么构建和评估更好的投放模型？
      model_answer: >-
        模型预测的是谁会买，而决策需要知道谁会因为券才买，高分用户不发券也会买。同一个人的两种结果无法同时观察，历史投放又有混杂，所以要先随机发券来收集数据。在此基础上用 T-learner 或因果森林，估计每个人发券与不发券的差值，也就是增益。再按扣除券成本后的增量利润排序投放。评估时在随机的留出数据上看 Qini 曲线，上线后保留对照组。
      hint: 对同一位客户，想想两种可能发生的情况。
      clarification: 优惠券预算有限，可以做实验。
    key_points:
      - id: incremental
        weight: 3
        en:
          text: Likelihood of buying is not the voucher's effect; the top scorers would have bought anyway.
          also:
            - We are paying people who did not need persuading.
            - Target the persuadables, not the sure things.
          explanation: A prediction of the outcome says nothing about what an action changes.
          probe: The model's predictions are accurate. Why is the money still wasted?
        zh:
          text: 购买概率不等于优惠券的效果，高分用户本来就会买。
          also:
            - 券都补贴给了不用劝也会买的人。
            - 要找营销敏感人群，而不是自然转化人群。
          explanation: 对结果的预测说明不了干预改变了什么。
          probe: 模型的预测明明很准，为什么钱还是白花了？
      - id: randomise
        weight: 3
        en:
          text: Collect training data by assigning vouchers at random, to avoid confounding.
          also:
            - Give vouchers to a random group and withhold them from another.
            - Run a randomised trial with treatment and control.
          explanation: Past recipients were chosen for being different.
          probe: What data would you need that last year's campaign logs cannot give you?
        zh:
          text: 通过随机发券来收集训练数据，避免混杂。
          also:
            - 随机挑一批人发券，另一批不发。
            - 做 RCT，拿到无偏的实验组和对照组。
          explanation: 过去拿到券的人本来就是被挑选过的。
          probe: 你需要什么样的数据，是去年的活动记录给不了的？
      - id: model
        weight: 2
        en:
          text: Model each customer's difference in outcome with and without the voucher.
          also:
            - Predict both cases and subtract, then target the biggest gains.
            - Estimate the conditional treatment effect with an uplift model such as a T-learner.
          explanation: The ranking should follow the gain, net of the voucher's cost.
          probe: What quantity should the new model output for each customer?
        zh:
          text: 对每位客户发券与不发券的结果之差建模。
          also:
            - 两种情况各预测一次再相减，挑增量大的发。
            - 用 T-learner 等 uplift 模型估计 CATE。
          explanation: 排序依据应该是扣除券成本后的增量。
          probe: 新模型应该为每位客户输出一个什么量？
      - id: evaluate
        weight: 2
        en:
          text: Evaluate by comparing treated and control groups on randomised held-out data, as in a Qini curve.
          also:
            - Among the top-ranked, check how much more the voucher group bought than the rest.
            - Use uplift curves or AUUC rather than ordinary AUC.
          explanation: Individual effects are never observed, but group differences are.
          probe: No customer has a true label for this quantity. How do you tell which of two models is better?
        zh:
          text: 在随机的留出数据上比较实验组与对照组来评估，例如 Qini 曲线。
          also:
            - 看排在前面的人里，发券的比不发的多买了多少。
            - 用 AUUC 或 uplift 曲线，而不是普通的 AUC。
          explanation: 个体的效果观察不到，群体的差异却可以。
          probe: 没有哪位客户有这个量的真实标签，你怎么判断两个模型哪个更好？
    misconceptions:
      - id: recipients
        point: randomise
        en:
          text: Voucher recipients bought more than other customers, which proves the vouchers work.
          also:
            - Just compare the conversion of past recipients with everyone else.
          challenge: How were those recipients chosen?
          correction: For being likely to buy, so the comparison mixes selection with effect.
        zh:
          text: 拿到券的人比其他人买得多，这就证明券有效。
          also:
            - 直接比较过去领券和没领券用户的转化率就行。
          challenge: 这些拿到券的人是怎么选出来的？
          correction: 正是因为他们更可能购买，所以这个比较混入了选择偏差。
    stretch:
      en:
        probe: You cannot experiment and have only historical logs. Under what assumptions can you still estimate the effect?
        text: All confounders must be observed and both treatments possible for everyone; then propensity weighting can work.
        also:
          - With unconfoundedness and overlap, use inverse propensity or doubly robust estimates.
        explanation: A strictly deterministic targeting rule leaves no overlap to learn from.
      zh:
        probe: 如果不能做实验，只有历史日志，在什么假设下仍然可以估计效果？
        text: 混杂因素都被观测到，且每个人都有可能被发或不被发券，这时可以用倾向得分加权。
        also:
          - 满足无混杂和重叠假设时，用 IPW 或双重稳健估计。
        explanation: 完全确定性的投放规则不会留下可供比较的重叠人群。
