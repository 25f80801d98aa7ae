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
          wrong:
            - Overfitting means that the model is too simple to capture the training data.
            - The 99% training score shows that the model generalises well.
          near:
            - The two scores are a long way apart.
          explanation: A large gap between training and held-out scores is the usual sign.
          probe: What does the gap between those two numbers say about what the model learnt?
        zh:
          text: 模型过拟合了，学到了训练数据里的噪声，泛化能力差。
          also:
            - 它把样本背下来了，没学到规律。
            - 这是 overfitting，方差太高。
          wrong:
            - 过拟合是指模型太简单，学不会训练数据。
            - 训练集 99% 说明模型的泛化能力很好。
          near:
            - 这两个分数差得很远。
          explanation: 训练与留出数据的分数差距大，是过拟合的典型信号。
          probe: 这两个数字的差距，说明模型学到了什么？
      - id: data
        weight: 2
        en:
          text: More training data or data augmentation reduces overfitting.
          also:
            - Collect more examples.
            - Augment the samples to enlarge the training set.
          wrong:
            - More training data makes overfitting worse, since there is more to memorise.
            - Duplicating every existing row helps just as much as collecting new examples.
          near:
            - I would take a look at the data set.
          explanation: Accidental patterns are less likely to hold across more examples.
          probe: Suppose the model and its settings must stay as they are. What could you change?
        zh:
          text: 增加训练数据或做数据增强可以缓解过拟合。
          also:
            - 多收集一些样本。
            - 用 data augmentation 扩充训练集。
          wrong:
            - 训练数据越多过拟合越严重，因为可背的东西更多了。
            - 把现有样本都复制一遍，效果和收集新样本一样。
          near:
            - 我会看一下数据集。
          explanation: 样本越多，偶然的规律越难成立。
          probe: 假如模型和它的设置都不能动，你还能改什么？
      - id: simpler
        weight: 2
        en:
          text: Use a simpler model or fewer features.
          also:
            - Make the model smaller, with shallower trees.
            - Reduce model capacity or do feature selection.
          wrong:
            - Growing the decision tree deeper makes it simpler and reduces overfitting.
            - Adding lots of random features lowers the model's variance.
          near:
            - The choice of model plays a part.
          explanation: A less flexible model has less room to fit noise.
          probe: It has a million parameters for two thousand examples. What does that suggest?
        zh:
          text: 换用更简单的模型或减少特征。
          also:
            - 把模型做小一点，树浅一点。
            - 降低模型复杂度，做特征选择。
          wrong:
            - 决策树越深，模型越简单，过拟合也越轻。
            - 多加一些随机特征能降低模型的方差。
          near:
            - 模型的选择也有影响。
          explanation: 模型越不灵活，拟合噪声的余地就越小。
          probe: 模型有一百万个参数，样本只有两千个，这提示你该怎么做？
      - id: regularise
        weight: 2
        en:
          text: Apply regularisation, such as a weight penalty, dropout or early stopping.
          also:
            - Penalise large weights, or stop when the validation score stops improving.
            - Add L1 or L2 regularisation.
          wrong:
            - An L2 penalty fights overfitting by rewarding larger weights.
            - To regularise more strongly, I would lower the penalty coefficient lambda.
          near:
            - There are standard training techniques for this.
          explanation: These steer training towards simpler solutions.
          probe: With the same data and architecture, what could you change about training?
        zh:
          text: 使用正则化，比如权重惩罚、dropout 或早停。
          also:
            - 惩罚过大的权重，验证集不再变好就停。
            - 加 L1、L2 正则，或者 early stopping。
          wrong:
            - L2 惩罚靠鼓励更大的权重来对抗过拟合。
            - 想加强正则，就把惩罚系数 lambda 调小。
          near:
            - 训练时有一些常用的办法可以处理。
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
          correction: Underfitting shows as poor scores on both training and held-out data. A model that scores well only on its training data is overfitting.
        zh:
          text: 这是欠拟合，需要更大的模型和更多的训练轮数。
          also:
            - 把模型加大、多训练几轮就能缩小差距。
          challenge: 训练集上还剩多少东西可学？
          correction: 欠拟合的表现是训练集和验证集上的分数都差，只在训练集上分数高是过拟合。
    traps:
      - id: high-bias
        weight: 2
        point: diagnosis
        en:
          text: Overfitting is high bias and low variance.
          also:
            - A big train-to-validation gap is the classic bias problem, with variance being low.
          fact: Overfitting is high variance, usually with low bias.
          why: The fitted model depends too much on its particular sample.
          check: Which source of error dominates in overfitting?
          right: Variance
          wrong: Bias
        zh:
          text: 过拟合是高偏差、低方差。
          also:
            - 训练和验证差距大，是典型的偏差问题，方差倒不高。
          fact: 过拟合是高方差，偏差通常较低。
          why: 学出的模型过于依赖这一份样本。
          check: 过拟合时哪种误差占主导？
          right: 方差
          wrong: 偏差
      - id: dropout-inference
        weight: 2
        point: regularise
        en:
          text: Standard dropout stays on when the model makes predictions.
          also:
            - It keeps switching off random neurons at inference too.
          fact: Standard dropout is on only during training.
          why: Predictions use the whole network.
          check: When does standard dropout drop units?
          right: Only in training
          wrong: In training and inference
        zh:
          text: 标准的 dropout 在预测时也保持开启。
          also:
            - 推理的时候它也会随机关掉一些神经元。
          fact: 标准的 dropout 只在训练时开启。
          why: 预测时使用完整的网络。
          check: 标准的 dropout 什么时候丢弃神经元？
          right: 只在训练时
          wrong: 训练和推理时
      - id: stop-on-training
        weight: 2
        point: regularise
        en:
          text: Early stopping against overfitting watches the training loss.
          also:
            - I stop when the loss on the training set starts going up, as that's where it overfits.
          fact: Early stopping against overfitting watches the validation loss.
          why: Training loss keeps falling while the model overfits.
          check: Which loss should early stopping watch?
          right: Validation loss
          wrong: Training loss
        zh:
          text: 防过拟合的早停看的是训练损失。
          also:
            - 训练集的 loss 开始上升就停，那就是过拟合的点。
          fact: 防过拟合的早停看的是验证损失。
          why: 过拟合时训练损失还会继续下降。
          check: 早停应该看哪个损失？
          right: 验证损失
          wrong: 训练损失
      - id: augment-before-split
        weight: 2
        point: data
        en:
          text: Augmenting before the split gives an honest validation score.
          also:
            - I generate the variants first and then split everything at random.
          fact: Augmenting before a random split leaks near-copies into validation.
          why: Split first, then augment the training part.
          check: When should augmentation be applied?
          right: After splitting
          wrong: Before splitting
        zh:
          text: 先做数据增强再划分，验证分数依然可信。
          also:
            - 我先把变体都生成出来，再整体随机划分。
          fact: 先增强再随机划分，会把近似副本泄漏到验证集。
          why: 应该先划分，再增强训练集。
          check: 数据增强应该在什么时候做？
          right: 划分之后
          wrong: 划分之前
      - id: l2-zeroes
        weight: 2
        point: regularise
        en:
          text: An L2 penalty sets many weights to exactly zero.
          also:
            - L2 knocks the useless features right out of the model.
          fact: An L2 penalty shrinks weights without making them exactly zero.
          why: It is L1 that produces sparse weights.
          check: Which penalty drives many weights to exactly zero?
          right: L1
          wrong: L2
        zh:
          text: L2 惩罚会把许多权重变成恰好为零。
          also:
            - L2 会把没用的特征直接从模型里去掉。
          fact: L2 惩罚让权重变小，但不会恰好为零。
          why: 产生稀疏权重的是 L1。
          check: 哪种惩罚会把许多权重压到恰好为零？
          right: L1
          wrong: L2
      - id: forest-more-trees
        weight: 2
        point: simpler
        en:
          text: Adding trees to a random forest makes it overfit more.
          also:
            - For a random forest I'd cut the number of trees, since more trees means more overfitting.
          fact: Adding trees to a random forest lowers variance until it levels off.
          why: Depth and leaf size are what control its overfitting.
          check: What do more trees do to a random forest's variance?
          right: Lower it
          wrong: Raise it
        zh:
          text: 随机森林的树越多，过拟合越严重。
          also:
            - 随机森林的话我会减少树的数量，树多了就会过拟合。
          fact: 随机森林的树越多，方差越低，最后趋于平稳。
          why: 控制它过拟合的是树深和叶子大小。
          check: 增加树的数量对随机森林的方差有什么影响？
          right: 降低方差
          wrong: 增大方差
      - id: regularise-raises-training
        weight: 1
        point: regularise
        en:
          text: Stronger regularisation normally improves the fit to the training data.
          also:
            - Turn up the penalty and the training loss gets better too.
          fact: Stronger regularisation normally worsens the fit to the training data.
          why: That is the price of a better held-out score.
          check: What does a stronger penalty normally do to training error?
          right: Raises it
          wrong: Lowers it
        zh:
          text: 加强正则通常会让训练集拟合得更好。
          also:
            - 惩罚调大，训练误差也会跟着变小。
          fact: 加强正则通常会让训练集拟合得更差。
          why: 这是换取更好泛化的代价。
          check: 加大惩罚通常会让训练误差怎样？
          right: 升高
          wrong: 降低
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
          wrong:
            - The training set only chooses hyperparameters, and the weights are fitted on validation data.
            - The score on the training set is an unbiased estimate for new data.
          near:
            - The training set is usually the largest part.
          explanation: A score on this data says little about new data.
          probe: What happens to the largest of the three parts?
        zh:
          text: 训练集用来拟合模型的参数。
          also:
            - 模型是从训练数据里学习的。
            - 在 train set 上更新权重。
          wrong:
            - 训练集只用来选超参数，权重是在验证集上拟合的。
            - 训练集上的分数就是对新数据的无偏估计。
          near:
            - 训练集通常是最大的那一份。
          explanation: 这份数据上的分数说明不了新数据上的表现。
          probe: 模型直接从哪一部分数据里学习？
      - id: validation
        weight: 3
        en:
          text: The validation set is used to tune hyperparameters and choose between models.
          also:
            - You try different settings and pick the best on validation data.
            - The dev set is for model selection.
          wrong:
            - After each epoch, the validation set's gradients update the weights.
            - The validation set is for checking the data's format, and plays no part in choosing models.
          near:
            - The validation set is a separate slice of the data.
          explanation: Training scores always favour the most flexible model.
          probe: You have ten candidate tree depths. On what data do you pick one?
        zh:
          text: 验证集用来调超参数和选择模型。
          also:
            - 试不同的设置，看验证集挑最好的。
            - dev set 用于调参和模型选择。
          wrong:
            - 每个 epoch 之后，会用验证集的梯度更新权重。
            - 验证集是用来检查数据格式的，跟选模型无关。
          near:
            - 验证集是单独划出来的一份数据。
          explanation: 只看训练分数，总会选中最灵活的模型。
          probe: 树的深度有十个候选值，你根据哪份数据来选？
      - id: test
        weight: 3
        en:
          text: The test set is used only at the end, for an unbiased estimate on unseen data.
          also:
            - Keep it locked away for the final check.
            - The held-out test set measures generalisation and is never tuned on.
          wrong:
            - The test set is a sample of the training rows, scored again at the end.
            - The test set is merged into training before the final fit, and then scored for the estimate.
          near:
            - There is also a third part called the test set.
          explanation: Any data used for a choice gives an optimistic score.
          probe: After a hundred experiments, which number do you report, and why can it be trusted?
        zh:
          text: 测试集只在最后使用，用来无偏地估计模型在新数据上的表现。
          also:
            - 测试集留到最后验收，平时不能碰。
            - test set 评估泛化能力，不参与调参。
          wrong:
            - 测试集是从训练样本里抽一部分，最后再打一次分。
            - 最后一次训练前把测试集并进训练集，再用它打分作为最终评估。
          near:
            - 还有第三份，叫测试集。
          explanation: 参与过选择的数据，给出的分数都会偏乐观。
          probe: 做了一百次实验之后，你对外报告哪个数字？它为什么可信？
      - id: folds
        weight: 2
        en:
          text: With little data, use k-fold cross-validation and average the scores.
          also:
            - Rotate which part is held out and take the mean.
            - Run five-fold CV.
          wrong:
            - In k-fold cross-validation, each model trains on one fold and validates on all the rest.
            - After k-fold cross-validation, I report the best fold's score as the estimate.
          near:
            - With so little data I would split it differently.
          explanation: Every example is used for validation once, which steadies the estimate.
          probe: With so few examples, the score swings with the random split. How do you steady it?
        zh:
          text: 数据少时用 K 折交叉验证，取各折分数的平均。
          also:
            - 轮流留出一份做验证，再求平均。
            - 做五折 cross-validation。
          wrong:
            - K 折交叉验证是每次用一折训练，用其余各折验证。
            - K 折跑完，我拿分数最高的那一折作为评估结果。
          near:
            - 数据这么少，我会换一种划分方式。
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
          correction: Choosing models or settings by their test score fits the test set too, so that score becomes optimistic.
        zh:
          text: 只要不拿测试集训练，用它调参没问题。
          also:
            - 哪个模型在测试集上分数最高就选哪个。
          challenge: 用这种办法从一千个随机模型里挑出最好的，它的分数在新数据上还能保持吗？
          correction: 按测试集的分数挑模型或调参，本身也是在拟合测试集，分数会偏乐观。
    traps:
      - id: scale-before-split
        weight: 2
        point: test
        en:
          text: Fitting preprocessing on all the data before splitting leaks nothing.
          also:
            - I fit the scaler and pick features on the whole set first, and split afterwards.
          fact: Fitting preprocessing on all the data leaks held-out information.
          why: Fit it on the training part, inside each fold.
          check: Which data should preprocessing be fitted on?
          right: The training part only
          wrong: The whole data set
        zh:
          text: 划分之前在全量数据上拟合预处理不会造成泄漏。
          also:
            - 我先在整份数据上做标准化和特征选择，然后再划分。
          fact: 在全量数据上拟合预处理会泄漏留出数据的信息。
          why: 应该在每一折的训练部分上拟合。
          check: 预处理应该在哪些数据上拟合？
          right: 只用训练部分
          wrong: 用全部数据
      - id: best-cv-unbiased
        weight: 2
        point: validation
        en:
          text: The winning score from a large hyperparameter search is an unbiased estimate.
          also:
            - I try hundreds of settings and the top validation score is what I'll get in production.
          fact: The winning score from a large hyperparameter search is optimistic.
          why: Selection favours lucky results, so use a test set or nested cross-validation.
          check: How does the best validation score tend to compare with true performance?
          right: It is higher
          wrong: It is the same
        zh:
          text: 大规模调参得到的最高分是无偏的估计。
          also:
            - 试几百组参数，验证集上的最高分就是上线后的水平。
          fact: 大规模调参得到的最高分是偏乐观的。
          why: 挑选会偏向运气好的结果，所以要用测试集或嵌套交叉验证。
          check: 最高的验证分数和真实水平相比通常如何？
          right: 偏高
          wrong: 一致
      - id: shuffle-time-series
        weight: 2
        point: folds
        en:
          text: A shuffled split gives an honest estimate for forecasting.
          also:
            - Even for predicting the future from time series, I just shuffle and split.
          fact: Forecasting should be evaluated on data later than the training data.
          why: Shuffling lets the model learn from the future.
          check: How should data be split for a forecasting model?
          right: By time
          wrong: At random
        zh:
          text: 做时序预测时，随机打乱再划分也能得到可信的评估。
          also:
            - 就算是拿时间序列预测未来，我也直接打乱了切。
          fact: 时序预测应该用晚于训练数据的数据来评估。
          why: 打乱会让模型学到未来的信息。
          check: 时序预测模型的数据应该怎么划分？
          right: 按时间划分
          wrong: 随机划分
      - id: carry-model-over
        weight: 2
        point: folds
        en:
          text: K-fold cross-validation keeps training one model across the folds.
          also:
            - The same model carries its weights from one fold into the next.
          fact: K-fold cross-validation trains a fresh model for each fold.
          why: Carried-over weights would already have seen the validation fold.
          check: What does each round of cross-validation start from?
          right: A fresh model
          wrong: The previous round's model
        zh:
          text: K 折交叉验证是在各折上接着训练同一个模型。
          also:
            - 同一个模型带着上一折的权重继续训下一折。
          fact: K 折交叉验证的每一折都重新训练一个模型。
          why: 沿用的权重已经见过这一折的验证数据。
          check: 交叉验证的每一轮从什么开始？
          right: 全新的模型
          wrong: 上一轮的模型
      - id: stratify-balances
        weight: 1
        point: folds
        en:
          text: Stratified splitting makes the classes equal in size.
          also:
            - Stratify it and every fold comes out fifty-fifty.
          fact: Stratified splitting keeps the original class proportions.
          why: A rare class stays rare, but is spread evenly across folds.
          check: What class mix does a stratified fold have?
          right: The original proportions
          wrong: Equal class sizes
        zh:
          text: 分层划分会让各个类别的数量相等。
          also:
            - 做了分层，每一折就都是正负各一半。
          fact: 分层划分会保持原来的类别比例。
          why: 少数类仍然是少数，只是均匀分到各折。
          check: 分层后每一折的类别构成是怎样的？
          right: 保持原有比例
          wrong: 各类数量相等
      - id: oversample-first
        weight: 2
        point: test
        en:
          text: Oversampling before the split leaves the test score honest.
          also:
            - I balance the whole set with SMOTE and then carve out the test part.
          fact: Oversampling before the split leaks related examples into the test set.
          why: Oversample only the training part.
          check: Which data should be oversampled?
          right: The training part only
          wrong: Everything, before splitting
        zh:
          text: 先过采样再划分，测试分数依然可信。
          also:
            - 我先用 SMOTE 把整份数据做平衡，再切出测试集。
          fact: 先过采样再划分，会把相关样本泄漏到测试集。
          why: 只应该对训练部分过采样。
          check: 应该对哪些数据做过采样？
          right: 只对训练部分
          wrong: 划分前的全部数据
      - id: lambda-learnt
        weight: 1
        point: validation
        en:
          text: Regularisation strength is a parameter learnt from the training loss.
          also:
            - Gradient descent fits lambda along with the weights.
          fact: Regularisation strength is a hyperparameter chosen on validation data.
          why: Minimising the training loss would just switch the penalty off.
          check: How is regularisation strength normally chosen?
          right: By validation score
          wrong: By training loss
        zh:
          text: 正则强度是从训练损失里学出来的参数。
          also:
            - 梯度下降会把 lambda 和权重一起拟合出来。
          fact: 正则强度是在验证数据上选出的超参数。
          why: 只看训练损失，只会把惩罚直接关掉。
          check: 正则强度通常怎么确定？
          right: 看验证分数
          wrong: 看训练损失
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
          wrong:
            - An accuracy of 99.9% means that the model catches 99.9% of the fraud.
            - A model that flags nothing would score about 50% accuracy here.
          near:
            - One headline number does not tell me much.
          explanation: The rare class barely affects the total.
          probe: How would a model that never flags anything score?
        zh:
          text: 类别不平衡时，全部预测为多数类也能得到很高的准确率。
          also:
            - 全判成正常也有 99.9%。
            - 样本不均衡时 accuracy 没有参考价值。
          wrong:
            - 准确率 99.9% 表示模型抓到了 99.9% 的欺诈。
            - 什么都不标记的模型，在这里准确率只有 50% 左右。
          near:
            - 光一个数字说明不了太多。
          explanation: 少数类对总体分数几乎没有影响。
          probe: 一个从不报警的模型能得多少分？
      - id: recall
        weight: 3
        en:
          text: Recall is the share of actual fraud cases that the model catches.
          also:
            - Use recall to see how much of the real fraud we found.
            - Recall is TP over TP plus FN.
          wrong:
            - Recall is the share of flagged transactions that really are fraud.
            - Fraud recall is the share of legitimate transactions that are correctly let through.
          near:
            - Recall is one of the metrics that I would look at.
          explanation: It measures what is missed.
          probe: There were a hundred frauds last month. Which number tells you how many slipped through?
        zh:
          text: 召回率是真正的欺诈中被模型抓到的比例。
          also:
            - 用查全率看坏交易找出了多少。
            - recall 等于 TP 除以 TP 加 FN。
          wrong:
            - 召回率是被标记的交易中真正是欺诈的比例。
            - 欺诈的召回率是正常交易中被正确放行的比例。
          near:
            - 召回率是我会看的指标之一。
          explanation: 它衡量的是漏报。
          probe: 上个月有一百笔欺诈，哪个指标能告诉你漏掉了多少？
      - id: precision
        weight: 3
        en:
          text: Precision is the share of flagged transactions that really are fraud.
          also:
            - Use precision to see how many alarms were right.
            - Precision is TP over TP plus FP.
          wrong:
            - Precision is the share of real fraud that the model catches.
            - Precision is the share of all transactions that are classified correctly.
          near:
            - Precision matters to the review team too.
          explanation: It measures the burden of false alarms.
          probe: Reviewers complain that their time is being wasted. Which number captures that?
        zh:
          text: 精确率是被标记的交易中真正是欺诈的比例。
          also:
            - 用查准率看报警里有多少是对的。
            - precision 等于 TP 除以 TP 加 FP。
          wrong:
            - 精确率是真正的欺诈中被模型抓到的比例。
            - 精确率是所有交易中被分类正确的比例。
          near:
            - 精确率对审核团队也很重要。
          explanation: 它衡量的是误报带来的负担。
          probe: 审核员抱怨时间都被浪费了，哪个指标能反映这一点？
      - id: threshold
        weight: 2
        en:
          text: Choose the threshold by weighing the cost of missed fraud against false alarms.
          also:
            - A lower cut-off catches more but raises more false alerts.
            - Pick an operating point on the precision-recall curve.
          wrong:
            - A threshold of 0.5 is optimal whatever the two kinds of error cost.
            - If missed fraud costs more, I raise the threshold to catch more of it.
          near:
            - The threshold is something that we can adjust.
          explanation: The right balance depends on the business, not on a default of 0.5.
          probe: The model outputs a score. How do you decide where to draw the line?
        zh:
          text: 权衡漏报和误报的代价来选择阈值。
          also:
            - 阈值调低抓得多，误伤也多。
            - 在 PR 曲线上按业务成本选 threshold。
          wrong:
            - 不管两种错误的代价如何，阈值 0.5 都是最优的。
            - 漏报代价更高时，我会调高阈值来多抓一些。
          near:
            - 阈值是可以调的。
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
          correction: A higher threshold can only keep or lower recall, while usually raising precision.
        zh:
          text: 提高阈值能同时提高精确率和召回率。
          also:
            - 阈值越严，抓到的欺诈越多。
          challenge: 标记的交易变少了，有可能多抓到一笔原来漏掉的欺诈吗？
          correction: 提高阈值只会让召回率不变或下降，精确率通常会上升。
    traps:
      - id: f1-arithmetic
        weight: 2
        en:
          text: F1 is the arithmetic mean of precision and recall.
          also:
            - For F1 you add precision and recall and divide by two.
          fact: F1 is the harmonic mean of precision and recall.
          why: It stays low if either of them is low.
          check: Which mean does F1 use?
          right: Harmonic
          wrong: Arithmetic
        zh:
          text: F1 是精确率和召回率的算术平均。
          also:
            - F1 就是精确率加召回率再除以二。
          fact: F1 是精确率和召回率的调和平均。
          why: 只要有一个低，F1 就低。
          check: F1 用的是哪种平均？
          right: 调和平均
          wrong: 算术平均
      - id: roc-axes
        weight: 2
        point: threshold
        en:
          text: A ROC curve plots precision against recall.
          also:
            - On the ROC you've got precision on one axis and recall on the other.
          fact: A ROC curve plots the true positive rate against the false positive rate.
          why: Precision against recall is a different curve.
          check: What does a ROC curve plot recall against?
          right: False positive rate
          wrong: Precision of the flags
        zh:
          text: ROC 曲线画的是精确率和召回率。
          also:
            - ROC 一个轴是精确率，另一个轴是召回率。
          fact: ROC 曲线画的是真正例率和假正例率。
          why: 精确率对召回率是另一条曲线。
          check: ROC 曲线上和召回率相对的另一个轴是什么？
          right: 假正例率
          wrong: 精确率
      - id: auc-implies-precision
        weight: 2
        point: precision
        en:
          text: A high ROC AUC guarantees high precision on rare fraud.
          also:
            - With an AUC of 0.98, most of the alerts must be real.
          fact: A high ROC AUC can go with low precision on rare fraud.
          why: A small false positive rate still yields many false alarms.
          check: At 0.1% fraud, what precision does a 1% false positive rate allow?
          right: At most about 9%
          wrong: Up to about 99%
        zh:
          text: 欺诈很少时，ROC AUC 高就能保证精确率高。
          also:
            - AUC 有 0.98，告警里肯定大多是真的。
          fact: 欺诈很少时，ROC AUC 很高，精确率仍可能很低。
          why: 很小的假正例率也会带来大量误报。
          check: 欺诈占 0.1%、假正例率 1% 时，精确率最高是多少？
          right: 约 9%
          wrong: 约 99%
      - id: missed-is-fp
        weight: 2
        point: recall
        en:
          text: A missed fraud is a false positive.
          also:
            - The ones that slip through undetected are our false positives.
          fact: A missed fraud is a false negative.
          why: A false positive is a legitimate transaction that gets flagged.
          check: With fraud as the positive class, what is a missed fraud?
          right: A false negative
          wrong: A false positive
        zh:
          text: 漏掉的欺诈是假正例。
          also:
            - 没查出来、放过去的那些就是 false positive。
          fact: 漏掉的欺诈是假负例。
          why: 假正例是被误标的正常交易。
          check: 以欺诈为正类，漏掉的欺诈属于什么？
          right: 假负例
          wrong: 假正例
      - id: pr-baseline
        weight: 1
        point: precision
        en:
          text: A random model's precision-recall AUC is 0.5 on any data.
          also:
            - As with ROC, coin-flipping gets you a half on the PR curve.
          fact: A random model's precision-recall AUC is about the share of positives.
          why: Here that baseline is about 0.001.
          check: What is a random model's PR AUC on this data?
          right: About 0.001
          wrong: About 0.5
        zh:
          text: 在任何数据上，随机模型的 PR AUC 都是 0.5。
          also:
            - 跟 ROC 一样，瞎猜在 PR 曲线上也是 0.5。
          fact: 随机模型的 PR AUC 约等于正样本的占比。
          why: 这里的基线大约是 0.001。
          check: 在这份数据上，随机模型的 PR AUC 是多少？
          right: 约 0.001
          wrong: 约 0.5
      - id: balanced-test
        weight: 2
        point: precision
        en:
          text: Precision on a rebalanced test set matches precision in production.
          also:
            - I'd downsample the test data to fifty-fifty and report that precision.
          fact: Precision on a rebalanced test set overstates precision in production.
          why: Removing legitimate transactions removes their false alarms too.
          check: What does downsampling legitimate test cases do to precision?
          right: Inflates it
          wrong: Leaves it unchanged
        zh:
          text: 在重新平衡过的测试集上，精确率和线上一致。
          also:
            - 我会把测试数据下采样到一比一，报告那个精确率。
          fact: 在重新平衡过的测试集上，精确率会比线上虚高。
          why: 去掉正常交易，也就去掉了它们带来的误报。
          check: 对测试集的正常样本下采样，精确率会怎样？
          right: 变得虚高
          wrong: 保持不变
      - id: threshold-changes-auc
        weight: 1
        point: threshold
        en:
          text: Moving the decision threshold changes the ROC AUC.
          also:
            - I'd tune the cut-off until the AUC goes up.
          fact: The ROC AUC of a model's scores is independent of the decision threshold.
          why: It already summarises all the thresholds.
          check: What does a new threshold do to the ROC AUC of the scores?
          right: Leaves it unchanged
          wrong: Raises or lowers it
        zh:
          text: 移动判定阈值会改变 ROC AUC。
          also:
            - 我会调阈值，直到 AUC 涨上去。
          fact: 模型分数的 ROC AUC 与判定阈值无关。
          why: 它本身就汇总了所有阈值。
          check: 换一个阈值，模型分数的 ROC AUC 会怎样？
          right: 保持不变
          wrong: 升高或降低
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
          wrong:
            - L1 penalises the squares of the weights, which is what makes them sparse.
            - L1 selects features by penalising the count of non-zero weights directly.
          near:
            - L1 is a popular choice when there are many features.
          explanation: Its gradient does not shrink as a weight nears zero.
          probe: You want a model that uses only fifty of the features. Which penalty gets you there, and how?
        zh:
          text: L1 惩罚权重的绝对值，会把许多权重压到零，起到特征选择的作用。
          also:
            - Lasso 会把没用的特征直接去掉。
            - L1 能得到稀疏解。
          wrong:
            - L1 惩罚的是权重的平方，所以才会稀疏。
            - L1 是直接惩罚非零权重的个数来选特征的。
          near:
            - 特征很多时常会用 L1。
          explanation: 权重接近零时，它的梯度不会变小。
          probe: 你希望模型只用其中五十个特征，哪种惩罚能做到？为什么？
      - id: shrink
        weight: 3
        en:
          text: L2 penalises squared weights and shrinks them without making them zero.
          also:
            - Ridge keeps every feature but with smaller weights.
            - L2 is smooth weight decay and is not sparse.
          wrong:
            - L2 penalises the absolute values of the weights.
            - L2 pulls hardest on the smallest weights and barely touches the large ones.
          near:
            - L2 has a different effect on the weights.
          explanation: Its gradient is proportional to the weight, so it fades near zero.
          probe: What do the five thousand weights look like after ridge regression?
        zh:
          text: L2 惩罚权重的平方，让权重变小但不归零。
          also:
            - 岭回归保留所有特征，只是权重都小一些。
            - L2 是平滑的权重衰减，不产生稀疏解。
          wrong:
            - L2 惩罚的是权重的绝对值。
            - L2 对最小的权重压得最狠，大权重几乎不动。
          near:
            - L2 对权重的作用不一样。
          explanation: 它的梯度与权重成正比，越接近零越弱。
          probe: 做完岭回归，这五千个权重会是什么样子？
      - id: scale
        weight: 2
        en:
          text: Standardise the features first, because the penalty depends on their scale.
          also:
            - Put all the features on the same scale.
            - Apply z-score normalisation before regularising.
          wrong:
            - The penalty is independent of the features' units, so scaling makes no difference.
            - It is the target that must be standardised, and the features' scales do not matter.
          near:
            - The features need some preparation first.
          explanation: A feature with small values needs a large weight and is penalised more.
          probe: One feature is in millimetres and another in kilometres. What do you do about that, and why?
        zh:
          text: 先把特征标准化，因为惩罚的大小受特征尺度影响。
          also:
            - 把所有特征缩放到同一个量级。
            - 加正则之前先做 z-score 归一化，消除量纲。
          wrong:
            - 惩罚跟特征的单位无关，缩不缩放都一样。
            - 必须标准化的是目标值，特征的尺度无所谓。
          near:
            - 特征要先做些处理。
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
          correction: The gradient of the L2 penalty fades as a weight nears zero, so weights shrink but stay non-zero. Sparsity comes from L1.
        zh:
          text: 把权重变成零、去掉特征的是 L2。
          also:
            - 岭回归得到的是稀疏模型。
          challenge: 权重是 0.001 时，平方惩罚的梯度有多大？
          correction: 权重接近零时，L2 惩罚的梯度也几乎为零，所以权重只会变小而不会归零。产生稀疏性的是 L1。
    traps:
      - id: names-swapped
        weight: 1
        point: sparse
        en:
          text: Ridge regression uses L1, and lasso uses L2.
          also:
            - I'd go with L1, in other words ridge.
          fact: Lasso uses L1, and ridge regression uses L2.
          why: So lasso is the one that selects features.
          check: Which method uses the L1 penalty?
          right: Lasso
          wrong: Ridge
        zh:
          text: 岭回归用 L1，Lasso 用 L2。
          also:
            - 我会选 L1，也就是岭回归。
          fact: Lasso 用 L1，岭回归用 L2。
          why: 所以能做特征选择的是 Lasso。
          check: 哪种方法用的是 L1 惩罚？
          right: Lasso
          wrong: 岭回归
      - id: correlated-shared
        weight: 2
        point: sparse
        en:
          text: L1 tends to spread weight evenly across highly correlated features.
          also:
            - Given near-duplicate features, lasso keeps them all and shares the weight out.
          fact: L1 tends to keep one of several highly correlated features.
          why: L2 and elastic net share the weight among them.
          check: What does L1 tend to do with highly correlated features?
          right: Keep one, drop the rest
          wrong: Share the weight evenly
        zh:
          text: L1 倾向于把权重均分给高度相关的特征。
          also:
            - 几个特征几乎一样时，Lasso 会全留下，权重平摊。
          fact: L1 倾向于在高度相关的特征里只留一个。
          why: L2 和弹性网络才会让它们分摊权重。
          check: L1 通常怎么处理高度相关的特征？
          right: 留一个，去掉其余
          wrong: 全保留，均分权重
      - id: priors-swapped
        weight: 1
        en:
          text: L1 corresponds to a Gaussian prior on the weights.
          also:
            - In Bayesian terms, lasso is the normal prior and ridge the Laplace one.
          fact: L1 corresponds to a Laplace prior on the weights.
          why: The Gaussian prior gives the L2 penalty.
          check: Which prior corresponds to L1?
          right: Laplace
          wrong: Gaussian
        zh:
          text: L1 对应权重的高斯先验。
          also:
            - 从贝叶斯角度看，Lasso 是正态先验，岭回归是拉普拉斯先验。
          fact: L1 对应权重的拉普拉斯先验。
          why: 高斯先验得到的是 L2 惩罚。
          check: L1 对应哪种先验？
          right: 拉普拉斯
          wrong: 高斯
      - id: lambda-direction
        weight: 2
        point: sparse
        en:
          text: A larger L1 penalty keeps more features.
          also:
            - If too many weights are zero, I turn lambda up.
          fact: A larger L1 penalty generally keeps fewer features.
          why: A large enough penalty sets every weight to zero.
          check: What does raising lambda generally do to the number of non-zero weights?
          right: Reduces it
          wrong: Increases it
        zh:
          text: L1 惩罚越大，保留的特征越多。
          also:
            - 归零的权重太多，我就把 lambda 调大。
          fact: L1 惩罚越大，保留的特征通常越少。
          why: 惩罚足够大时所有权重都会归零。
          check: 调大 lambda，非零权重的个数通常怎么变？
          right: 变少
          wrong: 变多
      - id: lasso-closed-form
        weight: 1
        point: sparse
        en:
          text: Lasso has a general closed-form solution, like ridge.
          also:
            - You solve L1 with one matrix inverse, same as the normal equations.
          fact: Lasso generally needs an iterative solver, such as coordinate descent.
          why: The absolute value is not differentiable at zero.
          check: How is lasso generally solved?
          right: By an iterative method
          wrong: By one matrix formula
        zh:
          text: Lasso 和岭回归一样有通用的闭式解。
          also:
            - L1 求一次矩阵的逆就解出来了，跟正规方程一样。
          fact: Lasso 一般要用坐标下降这类迭代方法求解。
          why: 绝对值在零点不可导。
          check: Lasso 一般怎么求解？
          right: 用迭代方法
          wrong: 用矩阵公式
      - id: sklearn-c
        weight: 2
        en:
          text: In scikit-learn's LogisticRegression, a larger C means stronger regularisation.
          also:
            - To penalise harder I'd push C up.
          fact: In scikit-learn's LogisticRegression, a smaller C means stronger regularisation.
          why: C is the inverse of the penalty strength.
          check: Which change to C strengthens the penalty?
          right: Lowering it
          wrong: Raising it
        zh:
          text: scikit-learn 的 LogisticRegression 里，C 越大正则越强。
          also:
            - 想加大惩罚，我就把 C 调高。
          fact: scikit-learn 的 LogisticRegression 里，C 越小正则越强。
          why: C 是惩罚强度的倒数。
          check: 怎么调 C 能加强惩罚？
          right: 调小
          wrong: 调大
      - id: lowers-bias
        weight: 2
        point: shrink
        en:
          text: Regularisation lowers bias and raises variance.
          also:
            - The penalty is there to cut the model's bias, at the price of some variance.
          fact: Regularisation lowers variance and raises bias.
          why: Pulling weights towards zero makes them steadier but less faithful.
          check: Which source of error does regularisation reduce?
          right: Variance
          wrong: Bias
        zh:
          text: 正则化会降低偏差、增大方差。
          also:
            - 加惩罚是为了减小模型的偏差，代价是方差大一点。
          fact: 正则化会降低方差、增大偏差。
          why: 把权重往零拉，估计更稳定，但会有偏。
          check: 正则化降低的是哪种误差？
          right: 方差
          wrong: 偏差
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
          wrong:
            - K-means assigns each point by a vote among its k nearest neighbours.
            - K-means starts with every point as a cluster and merges the closest pair until k remain.
          near:
            - It refines the groups step by step.
          explanation: Neither step can increase the total squared distance.
          probe: Starting from k random points, what happens in each round?
        zh:
          text: K-means 反复把点分给最近的中心，再把中心移到这些点的均值处。
          also:
            - 按最近的中心分组，重新算中心，不断重复。
            - 交替进行样本分配和质心更新，直到收敛。
          wrong:
            - K-means 让每个点由最近的 K 个邻居投票决定归属。
            - K-means 先把每个点当成一个簇，再不断合并最近的两个，直到剩 K 个。
          near:
            - 它是一步步把分组调好的。
          explanation: 这两步都不会让距离的平方和变大。
          probe: 从 K 个随机点出发，每一轮会做什么？
      - id: choose
        weight: 2
        en:
          text: Choose k by comparing values with the elbow method or the silhouette score.
          also:
            - Try several and see where adding more stops helping.
            - Plot inertia against k and look for the bend.
          wrong:
            - Standard k-means works out the number of clusters by itself as it converges.
            - I choose the k with the lowest silhouette score.
          near:
            - Picking k takes some judgement.
          explanation: The algorithm cannot choose the number of clusters itself.
          probe: How would you decide between three segments and eight?
        zh:
          text: 用肘部法或轮廓系数比较不同的 K。
          also:
            - 多试几个值，看加到多少之后收益变小。
            - 画 SSE 随 K 变化的曲线找拐点。
          wrong:
            - 标准的 K-means 在收敛过程中会自己确定簇的个数。
            - 我会选轮廓系数最低的那个 K。
          near:
            - K 怎么选需要一些判断。
          explanation: 算法自己决定不了簇的个数。
          probe: 分三群还是分八群，你怎么决定？
      - id: start
        weight: 1
        en:
          text: The result depends on the starting centres, so use k-means++ or several restarts.
          also:
            - Run it a few times and keep the best.
            - It reaches only a local optimum and is sensitive to initialisation.
          wrong:
            - K-means reaches the global optimum from any starting centres.
            - K-means++ picks starting centres that are as close together as possible.
          near:
            - The algorithm has to begin somewhere.
          explanation: Poor starting centres can stay stuck in a poor grouping.
          probe: Two runs give different segments. Why, and what do you do?
        zh:
          text: 结果依赖初始中心，所以要用 K-means++ 或多次重跑。
          also:
            - 多跑几次取最好的。
            - 它只能到局部最优，对初始化敏感。
          wrong:
            - 不管初始中心怎么选，K-means 都会收敛到全局最优。
            - K-means++ 会挑彼此尽量靠近的点作为初始中心。
          near:
            - 算法总得有个起点。
          explanation: 初始中心不好，就可能停在很差的分组上。
          probe: 两次运行分出的群不一样，为什么？怎么办？
      - id: shape
        weight: 2
        en:
          text: K-means assumes roughly spherical clusters and is sensitive to outliers and feature scale.
          also:
            - It fails on odd shapes, and extreme values drag the centres.
            - Euclidean distance needs standardised features and convex clusters.
          wrong:
            - K-means follows density, so it separates rings and crescents well.
            - K-means is robust to outliers, because extreme values barely move a mean.
          near:
            - It suits some data better than others.
          explanation: Distance to a mean is its only notion of similarity.
          probe: What kinds of data would make you distrust its groups?
        zh:
          text: K-means 假设簇接近球形，并且对离群点和特征尺度敏感。
          also:
            - 形状不规则就分不好，极端值会把中心带偏。
            - 欧氏距离要求特征标准化，而且处理不了非凸的簇。
          wrong:
            - K-means 是按密度聚类的，环形、月牙形都能分得很好。
            - K-means 不怕离群点，因为极端值几乎影响不了均值。
          near:
            - 它对有些数据合适，对有些不合适。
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
          correction: The best achievable within-cluster error keeps falling as k grows and is zero when every point has its own cluster, so it cannot be the only criterion.
        zh:
          text: 簇内误差最小的那个 K 就是最好的。
          also:
            - 直接选 SSE 最小的 K。
          challenge: 当 K 等于客户总数时，误差是多少？
          correction: 最优的簇内误差总是随 K 增大而下降，每个点自成一簇时就是零，所以不能只看它。
    traps:
      - id: scale-irrelevant
        weight: 2
        point: shape
        en:
          text: K-means is unaffected by the features' units.
          also:
            - Income in dollars and age in years can go in raw, and they'll count equally.
          fact: K-means is dominated by the features with the largest numeric spread.
          why: Euclidean distance adds the raw differences, so scale the features first.
          check: How do unscaled income and age weigh in the distance?
          right: Income dominates
          wrong: They count equally
        zh:
          text: K-means 不受特征单位的影响。
          also:
            - 收入和年龄直接用原始值就行，两者的分量是一样的。
          fact: K-means 会被数值范围最大的特征主导。
          why: 欧氏距离直接累加原始差值，所以要先缩放。
          check: 不缩放时，收入和年龄在距离里的分量如何？
          right: 收入占主导
          wrong: 两者一样重
      - id: centre-is-point
        weight: 2
        point: iterate
        en:
          text: Each k-means centre must be an actual data point.
          also:
            - In the update step it picks the most central real customer as the new centre.
          fact: Each k-means centre is a mean, which need not be a data point.
          why: It is k-medoids that uses real points.
          check: What is a k-means centre after an update?
          right: A computed average
          wrong: An actual data point
        zh:
          text: K-means 的每个中心都必须是真实的样本点。
          also:
            - 更新那一步，会挑最居中的那个真实客户当新中心。
          fact: K-means 的中心是均值，不一定是样本点。
          why: 用真实样本点的是 K-medoids。
          check: 更新之后，K-means 的中心是什么？
          right: 算出来的均值
          wrong: 真实的样本点
      - id: plus-plus-optimal
        weight: 2
        point: start
        en:
          text: K-means++ guarantees the globally best clustering.
          also:
            - With plus-plus seeding, local optima can't happen any more.
          fact: K-means++ gives better starts but can still end in a local optimum.
          why: That is why restarts still help.
          check: What does k-means++ provide?
          right: A better starting point
          wrong: A guaranteed global optimum
        zh:
          text: K-means++ 能保证得到全局最优的聚类。
          also:
            - 用了 K-means++ 初始化，就不会再陷入局部最优。
          fact: K-means++ 的起点更好，但仍可能陷入局部最优。
          why: 所以多跑几次仍然有用。
          check: K-means++ 带来的是什么？
          right: 更好的起点
          wrong: 全局最优的保证
      - id: silhouette-range
        weight: 1
        point: choose
        en:
          text: The silhouette score ranges from 0 to 1.
          also:
            - Silhouette can't go negative; zero is the worst you can get.
          fact: The silhouette score ranges from -1 to 1.
          why: A negative value means that a point is closer to another cluster.
          check: What is the lowest possible silhouette score?
          right: Minus one
          wrong: Zero
        zh:
          text: 轮廓系数的范围是 0 到 1。
          also:
            - 轮廓系数不会是负的，最差就是 0。
          fact: 轮廓系数的范围是 -1 到 1。
          why: 负值表示这个点离别的簇更近。
          check: 轮廓系数的下限是多少？
          right: '-1'
          wrong: '0'
      - id: quadratic-iteration
        weight: 2
        point: iterate
        en:
          text: Each k-means iteration compares every pair of points.
          also:
            - It needs all the pairwise distances, so each pass is n squared.
          fact: Each k-means iteration compares every point with the k centres.
          why: That costs O(n × k × d), which is linear in the points.
          check: How does one iteration's cost grow with the number of points?
          right: Linearly
          wrong: Quadratically
        zh:
          text: K-means 每轮迭代都要比较所有的点对。
          also:
            - 它得算两两之间的距离，所以每轮是 n 的平方。
          fact: K-means 每轮迭代只比较每个点和 K 个中心。
          why: 开销是 O(n × k × d)，和点数成线性。
          check: 一轮迭代的开销随点数怎么增长？
          right: 线性增长
          wrong: 平方增长
      - id: dbscan-needs-k
        weight: 1
        point: shape
        en:
          text: DBSCAN also needs the number of clusters in advance.
          also:
            - With DBSCAN I'd still have to give it k.
          fact: DBSCAN finds the number of clusters from density.
          why: It takes a radius and a minimum number of neighbours.
          check: What must you specify for DBSCAN?
          right: A radius and minimum neighbours
          wrong: The number of clusters
        zh:
          text: DBSCAN 也需要事先指定簇的个数。
          also:
            - 用 DBSCAN 的话，还是得给它一个 K。
          fact: DBSCAN 根据密度自己得出簇的个数。
          why: 它需要的是半径和最少邻居数。
          check: 使用 DBSCAN 必须指定什么？
          right: 半径和最少邻居数
          wrong: 要分成的簇的个数
      - id: supervised
        weight: 3
        point: iterate
        en:
          text: K-means is a supervised algorithm.
          also:
            - It learns the segments from customers that we have already labelled.
          fact: K-means is an unsupervised algorithm.
          why: It groups points using only their features.
          check: What does k-means need for each customer?
          right: Features only
          wrong: Features and a label
        zh:
          text: K-means 是有监督算法。
          also:
            - 它是从我们标注好的客户里学出各个群体的。
          fact: K-means 是无监督算法。
          why: 它只根据特征来分组。
          check: K-means 需要每个客户的哪些信息？
          right: 只要特征
          wrong: 特征和标签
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
          wrong:
            - The weighted sum goes through a ReLU, and that output is the probability.
            - Each feature goes through its own sigmoid, and those are added up into the probability.
          near:
            - The features have to be turned into a probability somehow.
          explanation: The sigmoid maps any real number to a valid probability.
          probe: How do the features become a number between zero and one?
        zh:
          text: 特征的加权和经过 sigmoid 得到概率。
          also:
            - 把线性打分压缩到 0 和 1 之间。
            - 模型对 log odds 是线性的。
          wrong:
            - 加权和经过一个 ReLU，输出就是概率。
            - 每个特征先各自过 sigmoid，再加起来就是概率。
          near:
            - 总得有办法把特征变成概率。
          explanation: sigmoid 把任意实数映射成合法的概率。
          probe: 特征是怎么变成一个 0 到 1 之间的数的？
      - id: likelihood
        weight: 2
        en:
          text: Minimising log loss is maximum likelihood estimation for binary labels.
          also:
            - It picks the weights that make the observed clicks most probable.
            - Cross-entropy is the Bernoulli negative log-likelihood.
          wrong:
            - Minimising log loss is maximum likelihood under Gaussian noise on the labels.
            - Log loss is the likelihood itself, so training makes the likelihood as small as possible.
          near:
            - Log loss has a statistical justification behind it.
          explanation: The loss follows from treating each label as a biased coin toss.
          probe: Statistically, where does that loss function come from?
        zh:
          text: 最小化对数损失就是对二值标签做极大似然估计。
          also:
            - 找一组权重，让观察到的点击最有可能发生。
            - 交叉熵就是伯努利分布的负对数似然。
          wrong:
            - 最小化对数损失，就是假设标签带高斯噪声时的极大似然估计。
            - 对数损失就是似然本身，所以训练是让似然尽量小。
          near:
            - 对数损失背后是有统计学依据的。
          explanation: 把每个标签看成一次抛硬币，就能推出这个损失。
          probe: 从统计的角度看，这个损失函数是怎么来的？
      - id: optimise
        weight: 2
        en:
          text: Log loss is convex here, while squared error with a sigmoid is non-convex and has vanishing gradients.
          also:
            - With squared error, a badly wrong prediction hardly learns.
            - MSE's gradient includes the sigmoid's derivative, which saturates.
          wrong:
            - Squared error through a sigmoid is convex, while log loss has many local minima.
            - Squared error is avoided because its gradient explodes when the sigmoid saturates.
          near:
            - The choice of loss affects how well training goes.
          explanation: With log loss the gradient is simply the error times the input.
          probe: The model says 0.001 and the label is 1. How well does each loss correct that?
        zh:
          text: 对数损失在这里是凸的，平方误差配 sigmoid 则非凸且梯度会消失。
          also:
            - 用平方误差，错得越离谱反而越学不动。
            - MSE 的梯度带有 sigmoid 的导数，会饱和。
          wrong:
            - 平方误差配 sigmoid 是凸的，对数损失反而有很多局部最小值。
            - 不用平方误差，是因为 sigmoid 饱和时它的梯度会爆炸。
          near:
            - 损失函数的选择会影响训练效果。
          explanation: 用对数损失时，梯度就是误差乘以输入。
          probe: 模型输出 0.001，标签却是 1，两种损失纠正它的力度各有多大？
      - id: linear
        weight: 2
        en:
          text: Its decision boundary is linear, so interactions need engineered features.
          also:
            - It cannot learn combinations unless you add them yourself.
            - Non-linear effects need feature crosses or binning.
          wrong:
            - It learns interactions by itself, since all the weights are trained jointly.
            - With enough data it can learn XOR from the two raw features.
          near:
            - There are patterns that such a simple model misses.
          explanation: Each feature adds to the score independently of the others.
          probe: An advert works only for students in the evening. Can the model discover that?
        zh:
          text: 它的决策边界是线性的，特征交互需要人工构造。
          also:
            - 特征组合得自己加，它学不出来。
            - 非线性关系要靠特征交叉和离散化。
          wrong:
            - 所有权重是一起训练的，所以它自己就能学到特征交互。
            - 只要数据够多，它用两个原始特征就能学会异或。
          near:
            - 这么简单的模型，总有些规律学不到。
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
          correction: The decision boundary of logistic regression is linear. The probability is one half exactly where the weighted sum of the inputs is zero, which is a hyperplane.
        zh:
          text: sigmoid 让逻辑回归有了非线性的决策边界。
          also:
            - sigmoid 是非线性的，所以它能学会异或。
          challenge: 哪些输入得到的概率正好是二分之一？
          correction: 逻辑回归的决策边界是线性的：概率为二分之一的输入，正是加权和为零的那些点，它们构成一个超平面。
    traps:
      - id: sum-is-odds
        weight: 2
        point: sigmoid
        en:
          text: The weighted sum in logistic regression is the odds of a click.
          also:
            - Before the sigmoid, that linear score is just p over one minus p.
          fact: The weighted sum in logistic regression is the log-odds of a click.
          why: Odds cannot be negative, while the sum can be any real number.
          check: What does the score before the sigmoid represent?
          right: The log of the odds
          wrong: The odds themselves
        zh:
          text: 逻辑回归的加权和就是点击的几率。
          also:
            - 过 sigmoid 之前的那个线性得分，就等于 p 除以 1 减 p。
          fact: 逻辑回归的加权和是点击的对数几率。
          why: 几率不能为负，而加权和可以是任意实数。
          check: sigmoid 之前的得分表示什么？
          right: 几率的对数
          wrong: 几率本身
      - id: closed-form
        weight: 2
        point: optimise
        en:
          text: Logistic regression has a closed-form solution for its weights.
          also:
            - Being convex, you just solve the normal equation once and get the weights.
          fact: Logistic regression needs an iterative solver to find its weights.
          why: Setting the gradient to zero gives non-linear equations in the weights.
          check: How are the weights of logistic regression found?
          right: By iterative optimisation
          wrong: By one matrix formula
        zh:
          text: 逻辑回归的权重有闭式解。
          also:
            - 因为是凸的，解一次正规方程就把权重算出来了。
          fact: 逻辑回归的权重要靠迭代求解。
          why: 令梯度为零，得到的是关于权重的非线性方程。
          check: 逻辑回归的权重是怎么求出来的？
          right: 迭代优化
          wrong: 套矩阵公式一步算出
      - id: sigmoid-range
        weight: 2
        point: sigmoid
        en:
          text: The sigmoid's output ranges from minus one to one.
          also:
            - It squashes whatever score you have into the range from negative one to plus one.
          fact: The sigmoid's output ranges from zero to one.
          why: Minus one to one is the range of tanh.
          check: What does the sigmoid approach for a very negative score?
          right: Zero
          wrong: Minus one
        zh:
          text: sigmoid 的值域是 -1 到 1。
          also:
            - 不管得分多大多小，都会被映射到负一到正一这个区间。
          fact: sigmoid 的值域是 0 到 1。
          why: -1 到 1 是 tanh 的值域。
          check: 得分趋于负无穷时，sigmoid 趋近于多少？
          right: 趋近 0
          wrong: 趋近 -1
      - id: l2-sparse
        weight: 2
        en:
          text: L2 regularisation makes logistic regression's weights sparse.
          also:
            - With millions of features I add ridge, so the useless ones become exactly zero.
          fact: L1 regularisation makes logistic regression's weights sparse.
          why: L2 shrinks weights smoothly and generally leaves them non-zero.
          check: Which penalty drives many weights to exactly zero?
          right: The L1 penalty
          wrong: The L2 penalty
        zh:
          text: L2 正则会让逻辑回归的权重变稀疏。
          also:
            - 特征有几百万个，我就加 L2，把没用的权重直接压成零。
          fact: L1 正则会让逻辑回归的权重变稀疏。
          why: L2 只是平滑地缩小权重，一般不会变成零。
          check: 哪种正则会让大量权重恰好为零？
          right: L1 正则
          wrong: L2 正则
      - id: weight-is-probability
        weight: 2
        en:
          text: A logistic regression weight is the change in probability per unit of its feature.
          also:
            - 'It''s easy to read: a coefficient of 0.2 adds twenty points to the click chance.'
          fact: A logistic regression weight is the change in log-odds per unit of its feature.
          why: The effect on probability depends on where you are on the sigmoid.
          check: What changes by a fixed amount when a feature rises by one?
          right: The log-odds
          wrong: The probability
        zh:
          text: 逻辑回归的权重是特征每增加一个单位时概率的变化量。
          also:
            - 解释起来很直观，系数 0.2 就是点击率涨二十个百分点。
          fact: 逻辑回归的权重是特征每增加一个单位时对数几率的变化量。
          why: 概率变多少，取决于当前处在 sigmoid 的哪一段。
          check: 某个特征加一时，什么量的变化是固定的？
          right: 对数几率
          wrong: 预测概率
      - id: gradient-has-derivative
        weight: 2
        point: optimise
        en:
          text: The log loss gradient shrinks to zero on confidently wrong predictions.
          also:
            - Cross-entropy still has that sigmoid slope in it, so a badly wrong example barely moves the weights.
          fact: The log loss gradient stays large on confidently wrong predictions.
          why: The sigmoid's derivative cancels, leaving the error times the feature.
          check: How large is the log loss gradient on a confidently wrong prediction?
          right: Near its largest
          wrong: Near zero
        zh:
          text: 预测错得很自信时，对数损失的梯度会趋近于零。
          also:
            - 交叉熵的梯度里还乘着 sigmoid 的导数，错得离谱的样本几乎推不动权重。
          fact: 预测错得很自信时，对数损失的梯度仍然很大。
          why: sigmoid 的导数被约掉了，只剩误差乘以特征。
          check: 预测错得很自信时，对数损失的梯度有多大？
          right: 接近最大
          wrong: 接近零
      - id: downsample-calibrated
        weight: 1
        en:
          text: Downsampling non-clicks leaves the predicted click probabilities calibrated.
          also:
            - I throw away most negatives, and the output is still the real click rate as it stands.
          fact: Downsampling non-clicks inflates the predicted click probabilities.
          why: The model learns the sampled base rate, so the intercept needs correcting.
          check: What happens to predicted probabilities after downsampling negatives?
          right: They come out too high
          wrong: They stay calibrated
        zh:
          text: 对负样本降采样后，预估的点击概率依然是准的。
          also:
            - 没点击的样本我扔掉一大半，输出照样能直接当真实点击率用。
          fact: 对负样本降采样后，预估的点击概率会偏高。
          why: 模型学到的是采样后的正样本比例，需要校正截距。
          check: 负样本降采样后，预估概率会怎样？
          right: 整体偏高
          wrong: 仍然准确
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
          wrong:
            - A random forest trains every tree on the same rows and features, then averages them.
            - A random forest grows many trees and keeps only the most accurate one.
          near:
            - A random forest is made of a lot of trees.
          explanation: The randomness makes the trees' errors less correlated.
          probe: How is the hundredth tree of a forest built, and how is its output used?
        zh:
          text: 随机森林对在随机样本和随机特征上独立训练的树取平均。
          also:
            - 很多棵树各看一部分数据，最后投票。
            - 它是 bagging 加特征采样，可以并行训练。
          wrong:
            - 随机森林的每棵树都用相同的样本和特征训练，再取平均。
            - 随机森林训练很多棵树，最后只留最准的那一棵。
          near:
            - 随机森林是由很多棵树组成的。
          explanation: 随机性降低了各棵树误差之间的相关性。
          probe: 随机森林的第一百棵树是怎么建出来的？它的输出怎么用？
      - id: boosting
        weight: 3
        en:
          text: Gradient boosting adds trees in sequence, each fitted to the errors of the model so far.
          also:
            - Each new tree corrects what the earlier ones got wrong.
            - GBDT fits the residuals, or the negative gradient of the loss.
          wrong:
            - Each boosted tree is fitted to the original labels again, and the last tree predicts.
            - Each boosting round goes back and rebuilds the splits of the earlier trees.
          near:
            - Boosting has its own way of combining trees.
          explanation: It is gradient descent with a tree as each step.
          probe: What is the hundredth boosted tree trying to predict?
        zh:
          text: 梯度提升按顺序加树，每棵树拟合当前模型的误差。
          also:
            - 后面的树专门纠正前面的错误。
            - GBDT 串行地拟合残差，也就是损失的负梯度。
          wrong:
            - 梯度提升的每棵树都重新拟合原始标签，由最后一棵树给出预测。
            - 梯度提升每一轮都会回头重建前面那些树的分裂。
          near:
            - 梯度提升有它自己组合树的方式。
          explanation: 它相当于每一步都用一棵树来做梯度下降。
          probe: 梯度提升的第一百棵树要预测的是什么？
      - id: bias-variance
        weight: 2
        en:
          text: A forest mainly reduces variance, while boosting mainly reduces bias.
          also:
            - Averaging steadies unstable trees, and boosting strengthens weak ones.
            - Bagging lowers variance and boosting lowers bias.
          wrong:
            - A forest mainly reduces bias, while boosting mainly reduces variance.
            - Both work by reducing variance, and neither changes the bias.
          near:
            - You can compare the two in terms of bias and variance.
          explanation: That is why forests use deep trees and boosting uses shallow ones.
          probe: Why does one method favour deep trees and the other shallow ones?
        zh:
          text: 随机森林主要降低方差，梯度提升主要降低偏差。
          also:
            - 取平均让不稳的树变稳，提升让弱的树变强。
            - bagging 降 variance，boosting 降 bias。
          wrong:
            - 随机森林主要降偏差，梯度提升主要降方差。
            - 两者都是靠降方差起作用，偏差都不会变。
          near:
            - 可以从偏差和方差的角度比较两者。
          explanation: 所以森林用深树，提升用浅树。
          probe: 为什么一种方法偏爱深树，另一种偏爱浅树？
      - id: tuning
        weight: 1
        en:
          text: Boosting can overfit with too many rounds, so it needs a learning rate and early stopping.
          also:
            - Stop adding boosted trees when validation stops improving.
            - Tune shrinkage and the number of rounds together.
          wrong:
            - More boosting rounds only improve test error, so early stopping just saves time.
            - When boosting overfits, you raise the learning rate and add more rounds.
          near:
            - Boosting has a few settings that deserve attention.
          explanation: Later rounds begin to fit noise.
          probe: You raise the number of trees to ten thousand in both. Which needs watching, and how?
        zh:
          text: 梯度提升轮数太多会过拟合，需要学习率和早停。
          also:
            - 验证集不再变好就别再加树了。
            - learning rate 和迭代轮数要一起调。
          wrong:
            - 提升轮数越多测试误差只会越低，早停只是为了省时间。
            - 梯度提升过拟合了，就调大学习率、再多加几轮。
          near:
            - 梯度提升有几个参数值得留意。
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
          correction: Boosted trees are trained in sequence, each on the errors of those before it. XGBoost parallelises split finding within a tree, not the rounds.
        zh:
          text: 提升树是独立并行训练的，最后投票。
          also:
            - XGBoost 的各轮是同时训练的。
            - GBDT 的树并行训练，再投票。
          challenge: 那第二棵树的训练目标从哪里来？
          correction: 提升树是依次训练的，每棵树的目标来自前面那些树的误差。XGBoost 并行的是树内的分裂点查找，不是各轮迭代。
    traps:
      - id: forest-overfits-trees
        weight: 2
        point: tuning
        en:
          text: Adding more trees makes a random forest overfit.
          also:
            - I keep the forest to a few hundred trees, since past that it starts memorising the data.
          fact: Adding more trees makes a random forest's error level off.
          why: Extra trees only make the average steadier, at a cost in compute.
          check: What happens to a forest's test error as trees are added?
          right: It levels off
          wrong: It climbs back up
        zh:
          text: 树的数量增加会让随机森林过拟合。
          also:
            - 森林我只开几百棵树，再多就开始死记训练数据了。
          fact: 树的数量增加，随机森林的误差会趋于平稳。
          why: 多加树只是让平均更稳定，代价是计算量。
          check: 不断加树，随机森林的测试误差会怎样？
          right: 趋于平稳
          wrong: 重新上升
      - id: depth-swapped
        weight: 2
        point: bias-variance
        en:
          text: Random forests typically use shallower trees than boosting does.
          also:
            - The forest is a bunch of little stumps, whereas boosting grows each tree right out.
          fact: Random forests typically use deeper trees than boosting does.
          why: Averaging removes variance but not bias, so each forest tree needs low bias.
          check: Which method typically grows deeper trees?
          right: Random forest
          wrong: Gradient boosting
        zh:
          text: 随机森林的树通常比梯度提升的浅。
          also:
            - 森林里都是些小树桩，GBDT 才会把每棵树长到底。
          fact: 随机森林的树通常比梯度提升的深。
          why: 取平均只降方差不降偏差，所以单棵树的偏差要低。
          check: 哪种方法的树通常更深？
          right: 随机森林
          wrong: 梯度提升
      - id: bootstrap-no-replacement
        weight: 2
        point: bagging
        en:
          text: A bootstrap sample draws rows without replacement.
          also:
            - Bootstrapping gives each tree its own subset, with no row picked twice.
          fact: A bootstrap sample draws rows with replacement.
          why: Some rows repeat and about 37% are left out of each tree.
          check: How often can one row appear in a bootstrap sample?
          right: Several times
          wrong: At most once
        zh:
          text: bootstrap 采样是无放回地抽样本。
          also:
            - 自助采样给每棵树抽一个子集，同一行不会被抽到两次。
          fact: bootstrap 采样是有放回地抽样本。
          why: 有的样本会重复，每棵树约有 37% 的样本没被抽到。
          check: 一个样本在一次 bootstrap 采样里能出现几次？
          right: 可以多次
          wrong: 最多一次
      - id: reweights-rows
        weight: 2
        point: boosting
        en:
          text: Gradient boosting works by raising the weights of misclassified rows, as AdaBoost does.
          also:
            - Each GBDT round just upweights the examples it got wrong and refits the same labels.
          fact: Gradient boosting works by fitting each tree to the loss's negative gradient.
          why: The target changes each round, and for squared error it is the residual.
          check: What is each new gradient-boosted tree fitted to?
          right: The negative gradient
          wrong: The reweighted original labels
        zh:
          text: 梯度提升和 AdaBoost 一样，靠调高错分样本的权重来训练。
          also:
            - GBDT 每一轮就是给分错的样本加权，再拟合同样的标签。
          fact: 梯度提升靠让每棵树拟合损失的负梯度来训练。
          why: 每轮的拟合目标都在变，平方误差下就是残差。
          check: 梯度提升的每棵新树拟合的是什么？
          right: 损失的负梯度
          wrong: 加权后的原始标签
      - id: small-rate-fewer
        weight: 2
        point: tuning
        en:
          text: A smaller learning rate lets boosting use fewer trees.
          also:
            - If you turn the step size down to 0.01, you get there in far fewer rounds.
          fact: A smaller learning rate makes boosting need more trees.
          why: Each tree contributes a smaller step towards the fit.
          check: How does the number of rounds needed change with a lower learning rate?
          right: It goes up
          wrong: It goes down
        zh:
          text: 学习率越小，梯度提升需要的树越少。
          also:
            - 把步长调到 0.01，要跑的轮数就少多了。
          fact: 学习率越小，梯度提升需要的树越多。
          why: 每棵树贡献的那一步变小了。
          check: 学习率调小后，需要的轮数怎么变？
          right: 变多
          wrong: 变少
      - id: trees-need-scaling
        weight: 1
        en:
          text: Tree ensembles need their features standardised.
          also:
            - For either model I normalise first, or the big-valued columns dominate the splits.
          fact: Tree ensembles are insensitive to the scale of their features.
          why: A split depends on the order of values, which scaling preserves.
          check: What does standardising features do to a forest's accuracy?
          right: Essentially nothing
          wrong: Improves it markedly
        zh:
          text: 树模型需要先对特征做标准化。
          also:
            - 两种模型我都先归一化，不然数值大的列会主导分裂。
          fact: 树模型对特征的量纲不敏感。
          why: 分裂只看取值的顺序，缩放不会改变顺序。
          check: 特征标准化对随机森林的效果有什么影响？
          right: 基本没影响
          wrong: 明显提升
      - id: xgboost-parallel-trees
        weight: 1
        point: boosting
        en:
          text: XGBoost's parallelism comes from running successive boosting rounds at once.
          also:
            - It's sequential in theory, but XGBoost hands each core a different round's tree.
          fact: XGBoost's parallelism comes from sharing the split search within a tree.
          why: Each round needs the gradients left by the previous one.
          check: What does XGBoost spread across cores?
          right: The search for splits
          wrong: The successive rounds
        zh:
          text: XGBoost 的并行是同时跑前后多轮提升。
          also:
            - 理论上是串行的，但 XGBoost 让每个核各建一轮的树。
          fact: XGBoost 的并行是在一棵树内部并行找分裂点。
          why: 每一轮都要用到上一轮之后的梯度。
          check: XGBoost 把什么分到多个核上？
          right: 分裂点的查找
          wrong: 前后各轮迭代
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
          wrong:
            - Any column in today's table is a safe feature, as long as it isn't the label.
            - Features should be computed as of the churn date, so they include the customer's final actions.
          near:
            - I would take a good look at the features.
          explanation: A consequence of the label predicts it perfectly but is absent when needed.
          probe: One feature dominates the importance chart. What would you ask about it?
        zh:
          text: 特征只能使用预测时刻已经可以获得的信息。
          also:
            - 查查有没有客户流失之后才填的字段。
            - 排查特征穿越和标签泄漏。
          wrong:
            - 只要不是标签那一列，今天表里的字段都可以放心当特征。
            - 特征应该算到流失当天，这样才包含客户最后的行为。
          near:
            - 我会好好看一下特征。
          explanation: 由标签导致的信息预测得很准，真要用时却拿不到。
          probe: 有一个特征的重要性遥遥领先，你会对它提出什么疑问？
      - id: split
        weight: 3
        en:
          text: Split by time, training on earlier data and testing on later data.
          also:
            - A random split lets the model see the future.
            - Use out-of-time validation.
          wrong:
            - Shuffling all the months together before splitting keeps the future out of training.
            - I train on the latest months and test on the earliest, which mirrors production.
          near:
            - How you split the data makes a difference.
          explanation: The evaluation should mirror how the model will be used.
          probe: How would you divide these two years of records so that the test resembles production?
        zh:
          text: 按时间划分，用较早的数据训练，较晚的数据测试。
          also:
            - 随机划分会让模型看到未来。
            - 做 OOT 跨时间验证。
          wrong:
            - 把各个月的数据打乱再划分，就不会训练到未来的信息。
            - 用最近几个月训练、最早几个月测试，这才和线上一致。
          near:
            - 数据怎么划分是有讲究的。
          explanation: 评估方式应该和模型的实际用法一致。
          probe: 这两年的记录怎么划分，测试才接近线上的情形？
      - id: preprocess
        weight: 2
        en:
          text: Fit preprocessing on the training data only, after splitting.
          also:
            - Do not compute scaling or encodings on the whole dataset.
            - Put target encoding and oversampling inside the cross-validation pipeline.
          wrong:
            - Fit the scaler on the whole data set first, then split, so nothing leaks.
            - The test set should get its own scaler, fitted on the test rows.
          near:
            - Preprocessing is another step worth checking.
          explanation: Statistics from the test rows carry their information into training.
          probe: Each city is replaced by its mean churn rate over the full table. Is that a problem?
        zh:
          text: 先划分数据，预处理只在训练集上拟合。
          also:
            - 别在全量数据上算归一化和编码。
            - target encoding 和过采样要放进交叉验证的 pipeline 里。
          wrong:
            - 先在全量数据上拟合 scaler 再划分，就不会泄漏。
            - 测试集应该用它自己的数据单独拟合一个 scaler。
          near:
            - 预处理这一步也值得检查。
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
          correction: A leaked column is present in the validation folds too, so every fold scores well. Only checking when the data becomes available reveals the leak.
        zh:
          text: 交叉验证能发现所有的数据泄漏。
          also:
            - 留出集的分数也高，就说明没有泄漏。
          challenge: 泄漏的那一列，在验证折里是不是也有？
          correction: 泄漏的列在验证折里同样存在，所以每一折分数都很高。只有核对数据何时可得才能发现。
    traps:
      - id: oversample-first
        weight: 2
        point: preprocess
        en:
          text: Oversampling before the train-test split is safe.
          also:
            - Churners are rare, so I SMOTE the whole table and then carve out the test set.
          fact: Oversampling is safe only on the training part, after the split.
          why: Otherwise copies or blends of test rows end up in training.
          check: When should oversampling happen?
          right: After the split
          wrong: Before the split
        zh:
          text: 在划分训练集和测试集之前做过采样是安全的。
          also:
            - 流失样本少，我先对整张表做 SMOTE，再切出测试集。
          fact: 过采样应在划分之后，只对训练集做。
          why: 否则测试样本的副本或插值会混进训练集。
          check: 过采样应该在什么时候做？
          right: 划分之后
          wrong: 划分之前
      - id: target-encoding-safe
        weight: 2
        point: preprocess
        en:
          text: Target encoding computed on all rows leaks nothing.
          also:
            - The per-city churn rate is only an average, so I can take it over the full data.
          fact: Target encoding computed on all rows leaks the test labels.
          why: Each test row's label contributes to its own feature value.
          check: Which rows should a target encoding be computed from?
          right: Training rows only
          wrong: Training and test rows
        zh:
          text: 用全部样本计算目标编码不会造成泄漏。
          also:
            - 各城市的流失率只是个均值，直接用全量数据算就行。
          fact: 用全部样本计算目标编码会泄漏测试集的标签。
          why: 测试样本自己的标签参与了它的特征计算。
          check: 目标编码应该用哪些样本计算？
          right: 只用训练集
          wrong: 训练集加测试集
      - id: regularise-fixes
        weight: 2
        en:
          text: Stronger regularisation fixes data leakage.
          also:
            - A leak is really overfitting, so more L2 or shallower trees will sort it out.
          fact: Correcting the features and the split fixes data leakage.
          why: A leaked feature predicts well offline, so a regularised model still relies on it.
          check: What removes the effect of a leaked feature?
          right: Dropping or recomputing it
          wrong: Regularising the model more
        zh:
          text: 加强正则化可以解决数据泄漏。
          also:
            - 泄漏说到底就是过拟合，加大 L2 或者把树变浅就好了。
          fact: 修正特征和划分方式才能解决数据泄漏。
          why: 泄漏的特征离线很好用，加了正则模型照样依赖它。
          check: 怎样才能消除泄漏特征的影响？
          right: 删掉或重算该特征
          wrong: 加大模型的正则
      - id: auc-is-accuracy
        weight: 2
        en:
          text: An AUC of 0.99 means that 99% of predictions are correct.
          also:
            - That AUC says it labels ninety-nine customers in a hundred correctly.
          fact: An AUC of 0.99 means that a churner outscores a non-churner 99% of the time.
          why: AUC measures ranking, with no threshold involved.
          check: What does AUC measure?
          right: How often pairs are ranked correctly
          wrong: How often labels are predicted correctly
        zh:
          text: AUC 0.99 表示 99% 的预测是对的。
          also:
            - 这个 AUC 就是说一百个客户里能判对九十九个。
          fact: AUC 0.99 表示流失客户的得分有 99% 的概率高于未流失客户。
          why: AUC 衡量的是排序，与阈值无关。
          check: AUC 衡量的是什么？
          right: 正负样本对排对的比例
          wrong: 样本分类正确的比例
      - id: imbalance-inflates-auc
        weight: 2
        en:
          text: With 1% churn, predicting that nobody churns gives an AUC of 0.99.
          also:
            - It could just be imbalance, since calling everyone a stayer already gets that AUC.
          fact: Predicting that nobody churns gives an AUC of 0.5.
          why: Imbalance inflates accuracy, but a constant score ranks nothing.
          check: What AUC does a constant prediction get with 1% churn?
          right: '0.5'
          wrong: '0.99'
        zh:
          text: 流失率只有 1% 时，全部预测不流失就能得到 0.99 的 AUC。
          also:
            - 也可能只是样本不均衡，把所有人都判成留存，AUC 就有这么高。
          fact: 全部预测不流失，AUC 是 0.5。
          why: 样本不均衡抬高的是准确率，常数得分没有任何排序能力。
          check: 流失率 1% 时，常数预测的 AUC 是多少？
          right: '0.5'
          wrong: '0.99'
      - id: leak-shows-gap
        weight: 2
        point: future
        en:
          text: A feature recorded after the outcome shows up as a large gap between training and offline test scores.
          also:
            - If a column gave away the label in every row, the holdout score would collapse and I'd spot it.
          fact: A feature recorded after the outcome inflates the training and offline test scores alike.
          why: Both sets contain the leak, and only production lacks it.
          check: What does a feature recorded after the outcome do to the offline test score?
          right: Pushes it up
          wrong: Pulls it down
        zh:
          text: 用了结果发生后才记录的特征，会表现为训练集和离线测试集的得分差距很大。
          also:
            - 要是哪一列在每一行都泄漏了标签，留出集的分数会崩，一眼就能看出来。
          fact: 结果发生后才记录的特征会同时抬高训练集和离线测试集的得分。
          why: 两份数据里都有泄漏，只有线上没有。
          check: 结果发生后才记录的特征对离线测试得分有什么影响？
          right: 把它抬高
          wrong: 把它拉低
      - id: stratify-prevents
        weight: 2
        point: split
        en:
          text: A stratified split prevents leakage across time.
          also:
            - I use stratified folds, so it can't be learning from later months.
          fact: A stratified split only keeps the class proportions equal.
          why: Earlier and later rows are still mixed across the parts.
          check: What does stratifying by label preserve?
          right: The class ratio
          wrong: The time order
        zh:
          text: 分层划分可以防止时间上的泄漏。
          also:
            - 我用的是分层 K 折，所以不会学到后面月份的数据。
          fact: 分层划分只保证各部分的类别比例一致。
          why: 早期和后期的样本仍然混在一起。
          check: 按标签分层保持的是什么？
          right: 类别比例
          wrong: 时间顺序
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
          wrong:
            - Run the old model this week and the new one next week, which isolates its effect.
            - Let users opt in to the new model, and the rest make an unbiased control.
          near:
            - You need to decide who sees which model.
          explanation: Randomisation makes the model the only systematic difference.
          probe: Who gets the new model, and how is that decided?
        zh:
          text: 把用户随机分到对照组和实验组，同期运行。
          also:
            - 随机分流，每个人固定在一组。
            - 按 user ID 做 hash 分桶。
          wrong:
            - 这周跑旧模型，下周跑新模型，就能单独看出模型的效果。
            - 让用户自愿选择新模型，剩下的人就是无偏的对照组。
          near:
            - 得先决定哪些人用哪个模型。
          explanation: 随机化让模型成为两组之间唯一的系统性差异。
          probe: 哪些人会用到新模型？这是怎么决定的？
      - id: metrics
        weight: 2
        en:
          text: Choose a primary metric and guardrail metrics before starting.
          also:
            - Decide up front what success means and what must not get worse.
            - Pre-register the success metric and guardrails.
          wrong:
            - Pick the primary metric after the test, according to which one moved most.
            - Guardrails are the metrics that the new model must improve, and the primary one just mustn't drop.
          near:
            - There are plenty of metrics we could look at.
          explanation: Among many metrics, one will look good by chance.
          probe: There are forty numbers on the dashboard. How do you know which decide the launch?
        zh:
          text: 开始前先确定核心指标和护栏指标。
          also:
            - 事先说好什么算成功、什么不能变差。
            - 提前定义主指标和 guardrail。
          wrong:
            - 核心指标等实验结束再定，哪个涨得多就选哪个。
            - 护栏指标是新模型必须提升的，核心指标只要不跌就行。
          near:
            - 可以看的指标有很多。
          explanation: 指标一多，总有一个会碰巧好看。
          probe: 看板上有四十个数字，你怎么知道由哪些来决定上线？
      - id: power
        weight: 2
        en:
          text: Work out the sample size and duration from the smallest effect worth detecting.
          also:
            - Calculate how many users you need beforehand.
            - Do a power analysis for the minimum detectable effect.
          wrong:
            - The smaller the effect you want to detect, the fewer users you need.
            - A thousand users per group is enough, whatever the size of the effect.
          near:
            - The test needs a sensible amount of traffic.
          explanation: An underpowered test misses real gains.
          probe: How do you know whether to run it for three days or three weeks?
        zh:
          text: 根据值得检测的最小效果，计算样本量和实验时长。
          also:
            - 先算清楚需要多少用户。
            - 按 MDE 做功效分析。
          wrong:
            - 想检测的效果越小，需要的用户就越少。
            - 不管效果大小，每组一千个用户就够了。
          near:
            - 实验需要有合适的流量。
          explanation: 统计功效不足会错过真实的提升。
          probe: 你怎么知道该跑三天还是三周？
      - id: significance
        weight: 2
        en:
          text: Test significance at the planned end, since stopping early on a good result inflates false positives.
          also:
            - Do not stop the first day it looks like a win.
            - Avoid peeking, and read the confidence interval at the end.
          wrong:
            - Check the ordinary p-value daily and stop once it's under 0.05, which keeps errors at 5%.
            - Stopping at the first significant day only raises false negatives, not false positives.
          near:
            - At some point you have to judge the result.
          explanation: Each extra look is another chance for noise to cross the line.
          probe: On the second day p falls below 0.05 and the product manager wants to launch. What do you say?
        zh:
          text: 在计划的结束时间检验显著性，见好就收会增加假阳性。
          also:
            - 别一看到赢了就停。
            - 不要 peeking，跑满周期再看 p 值和置信区间。
          wrong:
            - 每天看普通的 p 值，低于 0.05 就停，假阳性率还是 5%。
            - 一显著就停只会增加假阴性，不会增加假阳性。
          near:
            - 总要在某个时候对结果下判断。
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
          correction: A p-value is the chance of data at least this extreme, assuming that there is no effect. It is not the chance that the new model is better.
        zh:
          text: p 值为 0.05 表示新模型更好的概率是 95%。
          also:
            - p 值就是没有效果的概率。
          challenge: 计算 p 值的时候，你假定了什么成立？
          correction: p 值是假定没有效果时，出现至少这么极端的数据的概率，不能当作新模型更好的概率。
    traps:
      - id: not-significant-equal
        weight: 2
        point: significance
        en:
          text: A non-significant result proves that the two models perform the same.
          also:
            - If p comes out above 0.05, we've shown that the new ranker has zero effect.
          fact: A non-significant result means that the test could not establish a difference.
          why: A real effect can be missed when the sample is too small.
          check: What does a p-value of 0.3 tell you?
          right: The evidence is inconclusive
          wrong: The models are equally good
        zh:
          text: 结果不显著就证明两个模型效果相同。
          also:
            - p 值大于 0.05，就说明新模型确实一点作用都没有。
          fact: 结果不显著只说明实验没能证实存在差异。
          why: 样本不够时，真实的效果也可能检测不出来。
          check: p 值是 0.3 说明什么？
          right: 证据还不充分
          wrong: 两个模型一样好
      - id: power-definition
        weight: 2
        point: power
        en:
          text: Statistical power is the chance of avoiding a false positive.
          also:
            - Eighty percent power means there's a twenty percent chance of a false alarm.
          fact: Statistical power is the chance of detecting a real effect of a given size.
          why: False positives are governed by the significance level instead.
          check: At 80% power, what is the remaining 20%?
          right: Missing a real effect
          wrong: Reporting a false effect
        zh:
          text: 统计功效是不出现假阳性的概率。
          also:
            - 功效 80%，就是有 20% 的概率误报。
          fact: 统计功效是检测出给定大小的真实效果的概率。
          why: 假阳性是由显著性水平控制的。
          check: 功效为 80% 时，剩下的 20% 是什么？
          right: 漏掉真实效果
          wrong: 误报不存在的效果
      - id: halve-doubles
        weight: 1
        point: power
        en:
          text: Halving the detectable effect doubles the sample size.
          also:
            - To see a 1% lift instead of 2%, you need twice the users.
          fact: Halving the detectable effect roughly quadruples the sample size.
          why: The standard error falls with the square root of the sample size.
          check: How many users does detecting half the effect take?
          right: About four times as many
          wrong: About twice as many
        zh:
          text: 要检测的效果减半，样本量翻一倍。
          also:
            - 想看出 1% 而不是 2% 的提升，用户数得是原来的两倍。
          fact: 要检测的效果减半，样本量约为原来的四倍。
          why: 标准误与样本量的平方根成反比。
          check: 要检测的效果减半，需要多少样本？
          right: 约四倍
          wrong: 约两倍
      - id: per-request
        weight: 2
        point: randomise
        en:
          text: Randomising each request is a sound way to compare user retention.
          also:
            - I flip a fresh coin on each page load, then see which model keeps people coming back.
          fact: Randomising each user is the sound way to compare user retention.
          why: With per-request assignment the same person sees both models.
          check: What should be randomised to measure user retention?
          right: Each user
          wrong: Each request
        zh:
          text: 按请求随机分流，可以用来比较用户留存。
          also:
            - 每次刷新页面都重新随机一下，再看哪个模型更能留住人。
          fact: 比较用户留存要按用户随机分流。
          why: 按请求分流时，同一个人两个模型都会遇到。
          check: 要衡量用户留存，应该按什么分流？
          right: 按用户
          wrong: 按请求
      - id: many-metrics
        weight: 2
        point: metrics
        en:
          text: Testing twenty metrics at 5% each keeps the overall false positive rate at 5%.
          also:
            - I slice by lots of metrics, and any significant one counts, still at a one-in-twenty risk.
          fact: Testing twenty metrics at 5% each raises the overall false positive rate.
          why: With no real effect, you expect about one to look significant.
          check: What happens to the chance of some false win as metrics are added?
          right: It rises
          wrong: It stays at 5%
        zh:
          text: 二十个指标各按 5% 检验，整体假阳性率仍是 5%。
          also:
            - 我会多看一些指标，任何一个显著就算赢，误判风险还是二十分之一。
          fact: 二十个指标各按 5% 检验，整体假阳性率会升高。
          why: 即使毫无效果，平均也会有一个指标显著。
          check: 检验的指标越多，出现误报的概率怎么变？
          right: 会升高
          wrong: 保持 5%
      - id: p-is-size
        weight: 2
        point: significance
        en:
          text: The p-value measures how large the improvement is.
          also:
            - A really tiny p tells you the lift is big enough to be worth shipping.
          fact: The effect estimate and its confidence interval measure how large the improvement is.
          why: With enough traffic even a trivial lift gets a tiny p-value.
          check: What tells you whether the lift is large enough to matter?
          right: The confidence interval
          wrong: The p-value
        zh:
          text: p 值衡量的是提升幅度有多大。
          also:
            - p 值特别小，就说明涨幅很大，值得上线。
          fact: 衡量提升幅度的是效果估计值和置信区间。
          why: 流量够大时，微不足道的提升也会有很小的 p 值。
          check: 判断提升幅度够不够大要看什么？
          right: 置信区间
          wrong: p 值
      - id: unequal-invalid
        weight: 1
        point: randomise
        en:
          text: An A/B test is biased unless the groups are the same size.
          also:
            - It has to be fifty-fifty, because a planned ninety-ten split skews the estimate.
          fact: An A/B test with planned unequal groups is still unbiased.
          why: An uneven split costs power for the same total traffic.
          check: What does a planned 90/10 split cost compared with 50/50?
          right: Some statistical power
          wrong: An unbiased estimate
        zh:
          text: 两组人数不相等，A/B 实验就是有偏的。
          also:
            - 必须五五开，按九比一分流算出来的效果会有偏差。
          fact: 按计划不等比例分流，A/B 实验仍然是无偏的。
          why: 总流量相同时，不等比例损失的是统计功效。
          check: 和五五开相比，按九比一分流损失了什么？
          right: 统计功效
          wrong: 估计的无偏性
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
          wrong:
            - A broken feature would crash the service, so no errors means the pipeline is fine.
            - Training-serving skew just means the model has overfitted, so I'd regularise it.
          near:
            - There is a pipeline feeding the model, too.
          explanation: Retraining on broken data hides the fault rather than fixing it.
          probe: Suppose customers behave exactly as before. What else could make the predictions worse?
        zh:
          text: 先排除特征损坏或训练与线上不一致的问题。
          also:
            - 查查上游字段是不是改了或者变空了。
            - 排查 training-serving skew 和数据质量。
          wrong:
            - 特征坏了服务肯定会崩，没报错就说明链路没问题。
            - 训练和线上不一致其实就是过拟合，加正则就行。
          near:
            - 模型前面还有一条数据链路。
          explanation: 用坏数据重训只会掩盖故障。
          probe: 假如客户的行为和以前完全一样，还有什么会让预测变差？
      - id: kinds
        weight: 3
        en:
          text: Data drift changes the input distribution, while concept drift changes how inputs relate to outcomes.
          also:
            - Either the customers are different, or the same customers now behave differently.
            - Distinguish covariate shift from concept drift.
          wrong:
            - Concept drift is when the inputs shift, and data drift is when their link to outcomes changes.
            - Data drift is gradual change, and concept drift is the same change happening suddenly.
          near:
            - There is more than one kind of drift.
          explanation: The two need different evidence and can need different remedies.
          probe: In what different ways can the world move away from a training set?
        zh:
          text: 数据漂移是输入分布变了，概念漂移是输入与结果的关系变了。
          also:
            - 要么是人群变了，要么是同样的人行为变了。
            - 区分 covariate shift 和 concept drift。
          wrong:
            - 概念漂移是输入分布变了，数据漂移是输入和结果的关系变了。
            - 缓慢的变化叫数据漂移，同样的变化突然发生就叫概念漂移。
          near:
            - 漂移不止一种。
          explanation: 两者需要的证据不同，对策也可能不同。
          probe: 现实可能以哪几种不同的方式偏离训练集？
      - id: monitor
        weight: 3
        en:
          text: Monitor feature and prediction distributions, which need no labels.
          also:
            - Compare today's inputs and outputs with what it was trained on.
            - Alert on PSI or KS statistics for features and scores.
          wrong:
            - Feature drift can only be measured once the true outcomes have arrived.
            - Before labels arrive, I compute the day's actual error from the predictions alone.
          near:
            - Some monitoring would have helped here.
          explanation: These signals are available at once.
          probe: What can you watch today, with no outcomes for another month?
        zh:
          text: 监控特征和预测值的分布，这不需要标签。
          also:
            - 拿现在的输入输出和训练时的比。
            - 对特征和打分计算 PSI 并告警。
          wrong:
            - 特征漂移只有等真实结果回来以后才能衡量。
            - 标签还没到时，我只用预测值就能算出当天的真实误差。
          near:
            - 有监控的话会好很多。
          explanation: 这些信号立即就能获得。
          probe: 真实结果还要等一个月，今天你能观察什么？
      - id: retrain
        weight: 2
        en:
          text: Retrain on recent data and validate against the current model before switching.
          also:
            - Refresh the model regularly and check that it is really better.
            - Use scheduled retraining with a champion-challenger comparison.
          wrong:
            - Retraining on the original launch data is enough to remove the drift.
            - A model trained on newer data is guaranteed to be better, so it needs no comparison.
          near:
            - The model will probably need some attention eventually.
          explanation: A new model can be worse, so it needs a gate.
          probe: The change turns out to be real and ongoing. What routine would you set up?
        zh:
          text: 用近期数据重新训练，与现有模型对比验证后再切换。
          also:
            - 定期更新模型，确认真的更好再上。
            - 例行重训，加 champion-challenger 或影子验证。
          wrong:
            - 用上线时的那份数据重训一遍，就能消除漂移。
            - 用新数据训练的模型一定更好，不用对比直接换。
          near:
            - 这个模型迟早得处理一下。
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
          correction: The outcome can change while the inputs stay the same. Such concept drift can be invisible in the inputs, so labels are still needed.
        zh:
          text: 只要输入分布没变，模型就一定还是准的。
          also:
            - 特征没有漂移，效果就不会下降。
          challenge: 竞争对手降价一半，而你的特征都没变，需求会怎样？
          correction: 即使输入不变，真实结果也可能改变。这种概念漂移在输入上可能看不出来，所以仍然需要标签。
    traps:
      - id: psi-concept
        weight: 2
        point: monitor
        en:
          text: PSI on the input features directly measures concept drift.
          also:
            - I run PSI per feature, and that tells me whether the link to demand has changed.
          fact: PSI on the input features measures data drift.
          why: Confirming concept drift needs the true outcomes.
          check: What does PSI on a feature reveal?
          right: A shift in its distribution
          wrong: A shift in its effect on demand
        zh:
          text: 对输入特征算 PSI，能直接衡量概念漂移。
          also:
            - 每个特征跑一下 PSI，就知道它和需求的关系变没变。
          fact: 对输入特征算 PSI，衡量的是数据漂移。
          why: 确认概念漂移需要真实结果。
          check: 某个特征的 PSI 能反映什么？
          right: 它的分布变了
          wrong: 它对需求的影响变了
      - id: psi-direction
        weight: 1
        point: monitor
        en:
          text: A higher PSI means a more stable feature.
          also:
            - It's a stability index, so I alert when it falls towards zero.
          fact: A higher PSI means a more shifted feature.
          why: PSI is zero when the two binned distributions are identical.
          check: What does a PSI near zero indicate?
          right: Almost no shift
          wrong: A severe shift
        zh:
          text: PSI 越高，特征越稳定。
          also:
            - 它是稳定性指标嘛，掉到接近零我就告警。
          fact: PSI 越高，特征的分布偏移越大。
          why: 两个分箱分布完全相同时 PSI 为零。
          check: PSI 接近零说明什么？
          right: 几乎没有偏移
          wrong: 偏移很严重
      - id: drift-means-worse
        weight: 2
        point: kinds
        en:
          text: Any shift in a feature's distribution means that accuracy has dropped.
          also:
            - Once a drift alert fires, you know for certain the forecasts have got worse.
          fact: A shift in a feature's distribution may leave accuracy unchanged.
          why: The feature may matter little, or the model may handle the new range well.
          check: What does a feature drift alert establish?
          right: The inputs have changed
          wrong: The accuracy has fallen
        zh:
          text: 只要特征分布变了，模型精度就一定下降了。
          also:
            - 漂移告警一响，就可以断定预测变差了。
          fact: 特征分布变了，模型精度也可能不受影响。
          why: 这个特征可能不重要，模型也可能本来就能处理新的取值。
          check: 特征漂移告警能证明什么？
          right: 输入变了
          wrong: 精度降了
      - id: retrain-fixes-skew
        weight: 2
        point: pipeline
        en:
          text: Retraining fixes a feature that is computed wrongly only at serving time.
          also:
            - Even if the online code has the wrong units, a fresh fit on the correct warehouse data clears it.
          fact: A feature computed wrongly at serving time needs its serving code fixed.
          why: A model retrained on correct data still receives the wrong values.
          check: What cures a unit bug in the serving features?
          right: Correcting the serving code
          wrong: Retraining on warehouse data
        zh:
          text: 重新训练能解决只在线上算错的特征。
          also:
            - 就算线上代码单位弄错了，拿数仓里正确的数据重训一次也就好了。
          fact: 线上算错的特征要靠修复线上代码解决。
          why: 用正确数据重训的模型，上线后收到的还是错的值。
          check: 线上特征的单位错了，怎么解决？
          right: 修正线上代码
          wrong: 用数仓数据重训
      - id: random-validation
        weight: 2
        point: retrain
        en:
          text: A shuffled split gives an honest estimate of a demand model's future error.
          also:
            - To validate the retrain, I hold out a random fifth of the days, which mimics production.
          fact: A later, held-out period gives an honest estimate of a demand model's future error.
          why: Shuffling lets the model train on days after those it is tested on.
          check: Which holdout best mimics production for a demand model?
          right: The most recent period
          wrong: A random sample of days
        zh:
          text: 随机划分能如实估计需求模型未来的误差。
          also:
            - 验证重训的模型，我随机抽两成日期当测试集，跟线上是一样的。
          fact: 留出较晚的一段时间，才能如实估计需求模型未来的误差。
          why: 随机划分会让模型用到测试日期之后的数据。
          check: 需求模型用哪种留出集最接近线上？
          right: 最近一段时间
          wrong: 随机抽取的日期
      - id: shadow-serves
        weight: 1
        point: retrain
        en:
          text: A shadow model's predictions are served to a small share of users.
          also:
            - I run it in shadow mode, meaning five percent of real decisions use its output.
          fact: A shadow model's predictions are logged without being acted on.
          why: Serving a small share of traffic is a canary release.
          check: What happens to a shadow model's predictions?
          right: They are only logged
          wrong: Some users receive them
        zh:
          text: 影子模型的预测会提供给一小部分用户。
          also:
            - 先跑影子模式，也就是让 5% 的真实决策用它的结果。
          fact: 影子模型的预测只记录，不实际生效。
          why: 让一小部分流量真正生效的是灰度发布。
          check: 影子模型的预测结果会怎么处理？
          right: 只记录下来
          wrong: 给部分用户使用
      - id: ks-categorical
        weight: 1
        point: monitor
        en:
          text: The Kolmogorov-Smirnov test is designed for unordered categorical features.
          also:
            - For things like region or product category, KS is the right drift test.
          fact: The Kolmogorov-Smirnov test is designed for continuous features.
          why: It compares cumulative distributions, which need an order.
          check: Which test suits drift in an unordered category?
          right: Chi-squared
          wrong: Kolmogorov-Smirnov
        zh:
          text: KS 检验是为无序的类别特征设计的。
          also:
            - 地区、品类这种字段，检测漂移就该用 KS。
          fact: KS 检验是为连续特征设计的。
          why: 它比较的是累积分布，取值必须有顺序。
          check: 无序类别特征的漂移适合用什么检验？
          right: 卡方检验
          wrong: KS 检验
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
          wrong:
            - Retrieval runs the heaviest model, because it has to see all ten million items.
            - Retrieval narrows the catalogue straight to the final twenty, and ranking only orders them.
          near:
            - Ten million items is a lot to get through.
          explanation: Item vectors can be computed and indexed in advance.
          probe: You cannot run a large model ten million times per request. What comes first?
        zh:
          text: 低成本的召回层把上千万物品筛到几百上千个候选。
          also:
            - 先快速粗选出一批。
            - 多路召回，用双塔 embedding 加 ANN 检索。
          wrong:
            - 召回要面对全部一千万物品，所以用的是最重的模型。
            - 召回直接筛出最终的二十个，排序只是调一下顺序。
          near:
            - 一千万个物品，量确实很大。
          explanation: 物品向量可以提前算好并建立索引。
          probe: 每次请求不可能把复杂模型跑一千万遍，第一步该做什么？
      - id: ranking
        weight: 3
        en:
          text: A heavier ranking model scores only the candidates, with rich user and item features.
          also:
            - Then a more accurate model orders the shortlist.
            - The ranker predicts click or conversion using cross features.
          wrong:
            - The ranking model scores the whole catalogue again on every request.
            - The ranker has to be lighter than retrieval, so it uses fewer features.
          near:
            - The items need to be put in some order.
          explanation: A small candidate set makes an expensive model affordable.
          probe: You are down to a thousand items. How do you find the best of them?
        zh:
          text: 更重的排序模型用丰富的用户和物品特征，只给候选打分。
          also:
            - 再用更准的模型给这一批排顺序。
            - 精排用交叉特征预估 CTR 和 CVR。
          wrong:
            - 排序模型每次请求都要把全部物品重新打一遍分。
            - 排序模型得比召回更轻，所以用的特征更少。
          near:
            - 物品总得排个先后。
          explanation: 候选少了，才用得起昂贵的模型。
          probe: 现在只剩一千个物品，怎么找出其中最好的？
      - id: rerank
        weight: 1
        en:
          text: A final re-ranking applies diversity and business rules.
          also:
            - Mix up the list so that it is not all the same thing.
            - Re-rank for deduplication, freshness and diversity.
          wrong:
            - Re-ranking is the stage that fetches more candidates from the whole catalogue.
            - Sorting by predicted clicks guarantees a varied list, so diversity needs no extra step.
          near:
            - The final list deserves one more look.
          explanation: Scoring items one by one ignores the quality of the list.
          probe: The top twenty are all nearly the same shoe. Where is that dealt with?
        zh:
          text: 最后的重排处理多样性和业务规则。
          also:
            - 把结果打散，别都是一类东西。
            - rerank 做去重、打散和规则干预。
          wrong:
            - 重排这一层负责从全库再捞一批候选。
            - 按预估点击率排序就能保证多样性，不用再单独处理。
          near:
            - 最终的列表还值得再看一眼。
          explanation: 逐个打分考虑不到整个列表的质量。
          probe: 得分最高的二十个几乎是同一款鞋，这在哪一步解决？
      - id: cold-start
        weight: 2
        en:
          text: New items need content features and some exploration traffic.
          also:
            - Use their title and category, and show them to a few people.
            - Handle cold start with content embeddings and a bandit.
          wrong:
            - A new item's untrained ID embedding already places it near similar items.
            - Pure exploitation gives new items enough exposure, since the model favours whatever lacks clicks.
          near:
            - New items are a well-known difficulty.
          explanation: Without exposure an item never gathers interactions.
          probe: An item was listed a minute ago and has no clicks. How does it get a chance?
        zh:
          text: 新物品要依靠内容特征和一部分探索流量。
          also:
            - 先用标题和类目，再给少量用户试一试。
            - 冷启动用内容 embedding，加 bandit 或流量扶持。
          wrong:
            - 新物品的 ID embedding 不用训练，就已经靠近相似物品了。
            - 纯做利用就能给新品足够曝光，因为模型偏爱没有点击的物品。
          near:
            - 新物品是个公认的难题。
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
          correction: A brand-new item has no interactions for collaborative filtering to learn from. It needs content features or exploration first.
        zh:
          text: 协同过滤能很好地处理全新的物品。
          also:
            - 矩阵分解不需要行为数据也能推荐新物品。
          challenge: 它根据什么学出这个物品的向量？
          correction: 全新的物品没有交互数据，协同过滤无从学起，必须先靠内容特征或探索。
    traps:
      - id: towers-cross
        weight: 3
        point: retrieval
        en:
          text: A two-tower model feeds user-item cross features into its towers.
          also:
            - In the item tower I also put how often this user clicked this item's brand.
          fact: A two-tower model encodes the user and the item separately.
          why: Item vectors can be indexed in advance only if they ignore the user.
          check: Where do user and item meet in a two-tower model?
          right: At the final similarity score
          wrong: In the input features
        zh:
          text: 双塔模型会把用户和物品的交叉特征输入塔里。
          also:
            - 物品塔里我还会放当前用户点过这个品牌多少次。
          fact: 双塔模型对用户和物品分别编码。
          why: 物品向量不依赖用户，才能提前建好索引。
          check: 双塔模型里用户和物品在哪里交互？
          right: 最后算相似度时
          wrong: 输入特征里
      - id: ann-exact
        weight: 2
        point: retrieval
        en:
          text: ANN search is guaranteed to return the true nearest items.
          also:
            - HNSW gives you exactly the same top thousand as brute force, just faster.
          fact: ANN search can miss some of the true nearest items.
          why: It gives up some recall to avoid comparing every vector.
          check: How do HNSW results compare with brute force?
          right: A few neighbours may be missing
          wrong: They are guaranteed identical
        zh:
          text: ANN 检索保证返回真正最近的物品。
          also:
            - HNSW 查出来的前一千个和暴力搜索一模一样，只是更快。
          fact: ANN 检索可能漏掉一些真正最近的物品。
          why: 它牺牲一点召回率，换来不必比较所有向量。
          check: HNSW 的结果和暴力搜索相比怎样？
          right: 可能漏掉少数近邻
          wrong: 保证完全一致
      - id: item-vectors-online
        weight: 2
        point: retrieval
        en:
          text: Two-tower retrieval computes every item's embedding on each request.
          also:
            - When a user arrives, we push all the items through the item tower and take dot products.
          fact: Two-tower retrieval computes item embeddings ahead of time.
          why: A request needs only a user vector and an index lookup.
          check: When does the item tower run over the catalogue?
          right: Ahead of time
          wrong: On every request
        zh:
          text: 双塔召回在每次请求时计算所有物品的向量。
          also:
            - 用户一来，就把全部物品过一遍物品塔，再算内积。
          fact: 双塔召回的物品向量是提前算好的。
          why: 请求时只需要用户向量和一次索引查询。
          check: 物品塔什么时候对全库物品做计算？
          right: 提前离线算
          wrong: 每次请求时算
      - id: ranker-recovers
        weight: 2
        point: ranking
        en:
          text: A strong ranker can recover items that retrieval missed.
          also:
            - It's fine if the good item isn't among the candidates, since ranking will surface it.
          fact: A ranker can only order the items that retrieval supplied.
          why: Retrieval's recall caps the quality of the whole funnel.
          check: What happens to a good item that no retrieval source returns?
          right: The ranker never sees it
          wrong: The ranker brings it back
        zh:
          text: 排序模型够强，就能找回召回漏掉的物品。
          also:
            - 好东西没进候选集也没关系，精排会把它捞上来。
          fact: 排序模型只能给召回送来的物品排序。
          why: 召回率决定了整个漏斗的上限。
          check: 一个好物品没被任何一路召回，会怎样？
          right: 排序根本见不到它
          wrong: 排序会把它找回来
      - id: item-cf-content
        weight: 2
        en:
          text: Item-based collaborative filtering measures similarity from item attributes.
          also:
            - ItemCF calls two things similar when their titles and categories match.
          fact: Item-based collaborative filtering measures similarity from shared user interactions.
          why: Matching on attributes is content-based recommendation.
          check: What makes two items similar in item-based collaborative filtering?
          right: The same users engaged with both
          wrong: They have matching attributes
        zh:
          text: 基于物品的协同过滤根据物品属性计算相似度。
          also:
            - ItemCF 就是看标题、类目像不像，像就算相似。
          fact: 基于物品的协同过滤根据用户的共同行为计算相似度。
          why: 按属性匹配是基于内容的推荐。
          check: ItemCF 里两个物品凭什么算相似？
          right: 被同一批用户交互过
          wrong: 属性相互匹配
      - id: ucb-certain
        weight: 1
        point: cold-start
        en:
          text: UCB gives its largest exploration bonus to the most-shown items.
          also:
            - With UCB, the more impressions something has, the bigger the boost it gets.
          fact: UCB gives its largest exploration bonus to the least-shown items.
          why: The bonus reflects uncertainty, which shrinks with more impressions.
          check: How does an item's UCB bonus change as it is shown more?
          right: It shrinks
          wrong: It grows
        zh:
          text: UCB 给曝光最多的物品最大的探索加分。
          also:
            - 用 UCB 的话，一个物品展示得越多，额外加的分越高。
          fact: UCB 给曝光最少的物品最大的探索加分。
          why: 加分反映的是不确定性，曝光越多越小。
          check: 物品曝光增多后，UCB 的探索加分怎么变？
          right: 变小
          wrong: 变大
      - id: mmr-similar
        weight: 1
        point: rerank
        en:
          text: MMR re-ranking rewards items similar to those already chosen.
          also:
            - For each slot, MMR boosts whatever looks most like the things above it.
          fact: MMR re-ranking penalises items similar to those already chosen.
          why: It balances relevance against redundancy to make the list varied.
          check: How does MMR treat an item resembling one already picked?
          right: Lowers its score
          wrong: Raises its score
        zh:
          text: MMR 重排会给与已选物品相似的候选加分。
          also:
            - MMR 每填一个位置，都优先挑和前面最像的。
          fact: MMR 重排会给与已选物品相似的候选减分。
          why: 它在相关性和重复度之间权衡，让列表更多样。
          check: MMR 怎么对待和已选物品很像的候选？
          right: 降低得分
          wrong: 提高得分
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
          wrong:
            - The likeliest buyers are by definition the ones whom a voucher influences most.
            - The purchase model just isn't accurate enough, and a higher AUC would lift profit.
          near:
            - Buying a lot doesn't tell the whole story.
          explanation: A prediction of the outcome says nothing about what an action changes.
          probe: The model's predictions are accurate. Why is the money still wasted?
        zh:
          text: 购买概率不等于优惠券的效果，高分用户本来就会买。
          also:
            - 券都补贴给了不用劝也会买的人。
            - 要找营销敏感人群，而不是自然转化人群。
          wrong:
            - 最可能购买的人，按定义就是受优惠券影响最大的人。
            - 问题只是购买模型不够准，AUC 提上去利润就涨了。
          near:
            - 买得多并不能说明全部问题。
          explanation: 对结果的预测说明不了干预改变了什么。
          probe: 模型的预测明明很准，为什么钱还是白花了？
      - id: randomise
        weight: 3
        en:
          text: Collect training data by assigning vouchers at random, to avoid confounding.
          also:
            - Give vouchers to a random group and withhold them from another.
            - Run a randomised trial with treatment and control.
          wrong:
            - Past campaign logs are free of confounding, because a model chose who got vouchers.
            - Give vouchers to the top half by score, and the bottom half is an unbiased control.
          near:
            - It matters where the training data comes from.
          explanation: Past recipients were chosen for being different.
          probe: What data would you need that last year's campaign logs cannot give you?
        zh:
          text: 通过随机发券来收集训练数据，避免混杂。
          also:
            - 随机挑一批人发券，另一批不发。
            - 做 RCT，拿到无偏的实验组和对照组。
          wrong:
            - 历史发券是模型选的人，所以日志里没有混杂。
            - 给得分高的一半发券，得分低的一半就是无偏的对照组。
          near:
            - 训练数据从哪来很重要。
          explanation: 过去拿到券的人本来就是被挑选过的。
          probe: 你需要什么样的数据，是去年的活动记录给不了的？
      - id: model
        weight: 2
        en:
          text: Model each customer's difference in outcome with and without the voucher.
          also:
            - Predict both cases and subtract, then target the biggest gains.
            - Estimate the conditional treatment effect with an uplift model such as a T-learner.
          wrong:
            - Uplift is the predicted chance of buying among customers who get a voucher.
            - Uplift is the sum of the purchase probabilities with and without the voucher.
          near:
            - We need a model better suited to this decision.
          explanation: The ranking should follow the gain, net of the voucher's cost.
          probe: What quantity should the new model output for each customer?
        zh:
          text: 对每位客户发券与不发券的结果之差建模。
          also:
            - 两种情况各预测一次再相减，挑增量大的发。
            - 用 T-learner 等 uplift 模型估计 CATE。
          wrong:
            - uplift 就是发券之后客户的购买概率。
            - uplift 是发券和不发券两个购买概率之和。
          near:
            - 需要一个更适合这个决策的模型。
          explanation: 排序依据应该是扣除券成本后的增量。
          probe: 新模型应该为每位客户输出一个什么量？
      - id: evaluate
        weight: 2
        en:
          text: Evaluate by comparing treated and control groups on randomised held-out data, as in a Qini curve.
          also:
            - Among the top-ranked, check how much more the voucher group bought than the rest.
            - Use uplift curves or AUUC rather than ordinary AUC.
          wrong:
            - I evaluate the uplift model by its ordinary AUC against who bought.
            - A Qini curve needs only the treated customers, with no control group.
          near:
            - Evaluating this kind of model takes some care.
          explanation: Individual effects are never observed, but group differences are.
          probe: No customer has a true label for this quantity. How do you tell which of two models is better?
        zh:
          text: 在随机的留出数据上比较实验组与对照组来评估，例如 Qini 曲线。
          also:
            - 看排在前面的人里，发券的比不发的多买了多少。
            - 用 AUUC 或 uplift 曲线，而不是普通的 AUC。
          wrong:
            - uplift 模型用是否购买算普通的 AUC 来评估就行。
            - 画 Qini 曲线只需要发了券的客户，不需要对照组。
          near:
            - 这类模型的评估要多花点心思。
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
          correction: The voucher recipients were chosen for being likely to buy, so comparing them with other customers mixes selection with effect.
        zh:
          text: 拿到券的人比其他人买得多，这就证明券有效。
          also:
            - 直接比较过去领券和没领券用户的转化率就行。
          challenge: 这些拿到券的人是怎么选出来的？
          correction: 拿到券的人正是因为更可能购买才被选中的，所以拿他们和其他人比较会混入选择偏差。
    traps:
      - id: individual-label
        weight: 3
        point: evaluate
        en:
          text: A randomised experiment reveals each customer's true uplift.
          also:
            - Once we randomise, every row has its real uplift as a label, so I just compute the error.
          fact: A randomised experiment reveals average uplift for groups of customers.
          why: Each person either gets the voucher or doesn't, so one outcome stays unseen.
          check: At what level can an experiment measure uplift directly?
          right: Groups of customers
          wrong: Each single customer
        zh:
          text: 随机实验能观测到每位客户真实的 uplift。
          also:
            - 随机发券之后，每一行都有真实增量当标签，直接算误差就行。
          fact: 随机实验能测到的是一群客户的平均 uplift。
          why: 一个人要么发券要么不发，总有一个结果看不到。
          check: 实验能在什么粒度上直接测出 uplift？
          right: 人群
          wrong: 单个客户
      - id: t-learner-one
        weight: 2
        point: model
        en:
          text: A T-learner trains one model with treatment as a feature.
          also:
            - With the T-learner you fit a single model and just flip the voucher flag.
          fact: A T-learner trains separate models for the treated and control groups.
          why: One model with a treatment feature is an S-learner.
          check: How many outcome models does a T-learner fit?
          right: One for each group
          wrong: One shared by both
        zh:
          text: T-learner 只训练一个模型，把是否干预当作特征。
          also:
            - T-learner 就是训一个模型，预测时把发券标记翻一下。
          fact: T-learner 对实验组和对照组各训练一个模型。
          why: 单个模型加干预特征的是 S-learner。
          check: T-learner 要训练几个结果模型？
          right: 每组各一个
          wrong: 两组共用一个
      - id: sleeping-dogs
        weight: 1
        point: incremental
        en:
          text: Sleeping dogs are customers who buy only when given a voucher.
          also:
            - The ones we want are the sleeping dogs, because the offer wakes them up to buy.
          fact: Sleeping dogs are customers whom the offer makes less likely to buy.
          why: Those who buy only with a voucher are the persuadables.
          check: Which group should receive the vouchers?
          right: The persuadables
          wrong: The sleeping dogs
        zh:
          text: sleeping dogs 是只有发券才会购买的客户。
          also:
            - 我们要找的就是 sleeping dogs，一发券就能把他们唤醒下单。
          fact: sleeping dogs 是发了券反而更不愿购买的客户。
          why: 只有发券才购买的是 persuadables，即营销敏感人群。
          check: 优惠券应该发给哪类人？
          right: persuadables
          wrong: sleeping dogs
      - id: propensity-hidden
        weight: 2
        point: randomise
        en:
          text: Propensity score matching removes bias from unobserved confounders.
          also:
            - Matching on propensity is as good as randomising, even for things we never recorded.
          fact: Propensity score matching adjusts only for observed confounders.
          why: Randomisation is what balances the unrecorded factors too.
          check: Which confounders does propensity matching handle?
          right: Only the measured ones
          wrong: Measured and unmeasured ones
        zh:
          text: 倾向得分匹配能消除未观测混杂因素带来的偏差。
          also:
            - 做了 PSM 就等同于随机实验，没记录的因素也一起平衡了。
          fact: 倾向得分匹配只能校正观测到的混杂因素。
          why: 随机化才能把没记录的因素也平衡掉。
          check: 倾向得分匹配能处理哪些混杂因素？
          right: 只有观测到的
          wrong: 观测到和没观测到的
      - id: positive-profitable
        weight: 2
        point: model
        en:
          text: Any customer with positive purchase uplift is profitable to target.
          also:
            - As long as the voucher raises their chance of buying at all, we make money sending it.
          fact: A customer is profitable to target when the extra margin exceeds the voucher's expected cost.
          why: The discount is also paid on purchases that would have happened anyway.
          check: When does sending a voucher pay?
          right: When extra margin exceeds its cost
          wrong: Whenever purchase uplift exceeds zero
        zh:
          text: 只要购买 uplift 为正，给这位客户发券就赚钱。
          also:
            - 券只要能让他的购买概率涨一点，发出去就是赚的。
          fact: 增量毛利超过券的预期成本，发券才赚钱。
          why: 本来就会发生的购买，也要付出折扣。
          check: 什么情况下发券划算？
          right: 增量毛利大于成本
          wrong: 购买 uplift 大于零
      - id: low-scorers
        weight: 2
        point: incremental
        en:
          text: The customers least likely to buy necessarily have the highest uplift.
          also:
            - Just flip the list, since the lowest scorers are the ones a voucher is bound to move.
          fact: The customers least likely to buy may have no uplift at all.
          why: Many of them will not buy with or without a voucher.
          check: What does a low purchase score say about a customer's uplift?
          right: It could be high or low
          wrong: It must be high
        zh:
          text: 最不可能购买的客户，uplift 必然最高。
          also:
            - 把名单倒过来发就行，得分最低的人肯定最能被券打动。
          fact: 最不可能购买的客户，可能完全没有 uplift。
          why: 其中很多人发不发券都不会买。
          check: 购买得分低，说明这位客户的 uplift 怎样？
          right: 可能高也可能低
          wrong: 一定很高
      - id: qini-axes
        weight: 2
        point: evaluate
        en:
          text: A Qini curve plots true positive rate against false positive rate.
          also:
            - Qini has the same axes as ROC, hits going up and false alarms going across.
          fact: A Qini curve plots cumulative incremental outcomes against the share of customers targeted.
          why: Customers are sorted by predicted uplift, and treated are compared with control.
          check: What is on the vertical axis of a Qini curve?
          right: Cumulative incremental purchases
          wrong: True positive rate
        zh:
          text: Qini 曲线画的是真正率随假正率的变化。
          also:
            - Qini 的坐标轴和 ROC 一样，纵轴命中率，横轴误报率。
          fact: Qini 曲线画的是累计增量随投放人群比例的变化。
          why: 先按预测的 uplift 排序，再比较实验组和对照组。
          check: Qini 曲线的纵轴是什么？
          right: 累计增量购买数
          wrong: 真正率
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
