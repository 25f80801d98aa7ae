topic: deep-learning
questions:
  - slug: dl-training-step
    level: 1
    tags: [deep-learning, style-startup, style-enterprise]
    en:
      text: Take me through one training step of a neural network, from a batch of examples to updated weights.
      model_answer: >-
        First comes the forward pass, in which the batch goes through the layers to produce predictions. A loss
        function compares those with the labels and gives one number for how wrong they are. Backpropagation
        then applies the chain rule from the output backwards, to find the gradient of that loss for every
        weight. Finally the optimiser moves each weight a small step against its gradient, with the learning
        rate setting the size of the step. Then the gradients are cleared and the next batch begins.
      hint: Think about how the network finds out it was wrong, and which weights were responsible.
      clarification: Assume supervised learning with plain gradient descent. No formulas are needed.
    zh:
      text: 请讲讲神经网络的一步训练：从一批样本输入，到权重更新完成，中间发生了什么？
      model_answer: >-
        先做前向传播，这批样本逐层计算，得到预测值。损失函数把预测和标签做比较，得到一个表示误差大小的数。然后反向传播，用链式法则从输出往回算出损失对每个权重的梯度。最后优化器让每个权重朝梯度的反方向走一小步，步子大小由学习率决定。之后清空梯度，开始下一批。
      hint: 想想网络怎么知道自己错了，又怎么知道该由哪些权重负责。
      clarification: 假设是监督学习，用普通的梯度下降，不需要写公式。
    key_points:
      - id: forward
        weight: 2
        en:
          text: The forward pass runs the inputs through the layers to produce predictions.
          also:
            - Feed the batch in and get the outputs.
            - Forward propagation computes the activations layer by layer.
          wrong:
            - The forward pass updates each layer's weights as the batch goes through.
            - The forward pass feeds the labels through the layers to reconstruct the inputs.
          near:
            - It all begins with a forward pass.
          explanation: Its intermediate values are kept for computing gradients.
          probe: What is the first thing that happens to the batch?
        zh:
          text: 前向传播让输入逐层计算，得到预测值。
          also:
            - 把这批数据喂进去，算出输出。
            - 先 forward，逐层得到激活值。
          wrong:
            - 前向传播时，数据每过一层就更新这一层的权重。
            - 前向传播是把标签逐层传过去，还原出输入。
          near:
            - 一开始是前向传播。
          explanation: 中间结果会保留下来，供计算梯度使用。
          probe: 这批样本首先会经历什么？
      - id: loss
        weight: 2
        en:
          text: A loss function measures how far the predictions are from the labels.
          also:
            - Compare the output with the right answer to get the error.
            - Compute the loss, such as cross-entropy.
          wrong:
            - The loss measures how far the weights have moved since the last step.
            - The loss scores how good the predictions are, so training makes it as large as possible.
          near:
            - There is a loss function involved.
          explanation: Training needs a single differentiable number to reduce.
          probe: How does the network get a measure of how badly it did?
        zh:
          text: 损失函数衡量预测值与标签的差距。
          also:
            - 拿输出和正确答案比，算出误差。
            - 计算 loss，比如交叉熵。
          wrong:
            - 损失衡量的是权重比上一步移动了多少。
            - 损失表示预测有多好，训练就是让它越大越好。
          near:
            - 这里面会用到损失函数。
          explanation: 训练需要一个可以求导的数值作为目标。
          probe: 网络怎么衡量自己这次错得有多厉害？
      - id: backward
        weight: 3
        en:
          text: Backpropagation uses the chain rule to compute the loss's gradient for every weight.
          also:
            - Work backwards to see how much each weight contributed to the error.
            - The backward pass gets the gradients through autograd.
          wrong:
            - Backpropagation nudges each weight in turn and reruns the network to see what changes.
            - Backpropagation computes gradients starting at the input layer and moving towards the output.
          near:
            - After that comes backpropagation.
          explanation: One backward sweep gives all the gradients at once.
          probe: How does a weight in the first layer learn its share of the blame?
        zh:
          text: 反向传播用链式法则算出损失对每个权重的梯度。
          also:
            - 从后往前算每个权重对误差的影响。
            - 调用 backward，自动求导得到梯度。
          wrong:
            - 反向传播是把每个权重挨个扰动一下，重跑网络看变化。
            - 反向传播从输入层开始算梯度，一层层算到输出层。
          near:
            - 然后就是反向传播。
          explanation: 一次反向计算就能得到全部梯度。
          probe: 第一层的某个权重，怎么知道自己该为误差负多少责任？
      - id: update
        weight: 3
        en:
          text: The optimiser moves each weight against its gradient, scaled by the learning rate.
          also:
            - Nudge the weights in the direction that lowers the error.
            - SGD subtracts the learning rate times the gradient.
          wrong:
            - The optimiser adds the gradient to each weight, since the gradient points downhill.
            - Each weight is replaced by its gradient multiplied by the learning rate.
          near:
            - An optimiser comes in at the end.
          explanation: The gradient points uphill, so the opposite direction reduces the loss.
          probe: In which direction does a weight change, and by how much?
        zh:
          text: 优化器按学习率让每个权重沿梯度的反方向更新。
          also:
            - 把权重朝误差变小的方向调一点。
            - SGD 用参数减去 learning rate 乘梯度。
          wrong:
            - 优化器把梯度加到权重上，因为梯度指向下降的方向。
            - 每个权重直接被替换成梯度乘以学习率。
          near:
            - 最后轮到优化器。
          explanation: 梯度指向损失上升的方向，反着走才能降低损失。
          probe: 权重朝哪个方向变？变多少？
    misconceptions:
      - id: bigger-rate
        point: update
        en:
          text: A larger learning rate always makes training converge faster.
          also:
            - Set the learning rate as high as possible.
          challenge: What happens when a step is wider than the valley it is descending?
          correction: Too large a learning rate overshoots the minimum, and the loss can oscillate or diverge.
        zh:
          text: 学习率越大，收敛一定越快。
          also:
            - 学习率尽量往大了设。
          challenge: 如果一步迈得比要下的山谷还宽，会怎样？
          correction: 学习率过大时，更新会越过最低点，损失可能震荡甚至发散。
    traps:
      - id: backward-updates
        weight: 2
        point: backward
        en:
          text: Calling loss.backward() updates the weights.
          also:
            - The backward call is where the parameters actually get changed.
          fact: Calling loss.backward() only computes the gradients.
          why: The weights change in optimizer.step().
          check: Which call changes the weights in PyTorch?
          right: optimizer.step()
          wrong: loss.backward()
        zh:
          text: 调用 loss.backward() 会更新权重。
          also:
            - 参数真正被改掉，就是在 backward 这一步。
          fact: 调用 loss.backward() 只是计算梯度。
          why: 权重是在 optimizer.step() 里更新的。
          check: PyTorch 里哪个调用会改变权重？
          right: optimizer.step()
          wrong: loss.backward()
      - id: grads-auto-cleared
        weight: 2
        point: update
        en:
          text: PyTorch clears the gradients automatically after each step.
          also:
            - Each backward just overwrites the old gradients, so zeroing them is optional.
          fact: PyTorch accumulates gradients until you clear them.
          why: Without zero_grad, old batches leak into each update.
          check: What does a second backward call do to existing gradients?
          right: Adds to them
          wrong: Overwrites them
        zh:
          text: PyTorch 每一步之后会自动清空梯度。
          also:
            - 每次 backward 都会覆盖旧梯度，清不清零都行。
          fact: PyTorch 的梯度会一直累加，直到手动清空。
          why: 不调 zero_grad，之前批次的梯度会混进每次更新。
          check: 再调用一次 backward，已有的梯度会怎样？
          right: 被累加
          wrong: 被覆盖
      - id: step-is-epoch
        weight: 2
        en:
          text: One training step on a mini-batch is an epoch.
          also:
            - So that's one batch done, which we call an epoch.
          fact: One pass through the whole training set is an epoch.
          why: An epoch usually contains many steps.
          check: What does one epoch cover?
          right: The whole training set
          wrong: A single mini-batch
        zh:
          text: 用一个 mini-batch 训练一步就是一个 epoch。
          also:
            - 这样一批就跑完了，也就是一个 epoch。
          fact: 把整个训练集过一遍才是一个 epoch。
          why: 一个 epoch 通常包含很多步。
          check: 一个 epoch 覆盖多少数据？
          right: 整个训练集
          wrong: 一个小批次
      - id: update-per-example
        weight: 2
        point: update
        en:
          text: Mini-batch training updates the weights after each example in the batch.
          also:
            - With a batch of 32, the weights get adjusted 32 times in that step.
          fact: Mini-batch training updates the weights once for the whole batch.
          why: The examples' gradients are averaged or summed first.
          check: How many updates does one batch of 32 produce?
          right: One
          wrong: Thirty-two
        zh:
          text: 小批量训练中，每个样本之后都会更新一次权重。
          also:
            - batch 是 32，这一步里权重就调整 32 次。
          fact: 小批量训练中，整批样本只更新一次权重。
          why: 各样本的梯度会先求平均或求和。
          check: 一批 32 个样本会更新几次权重？
          right: 一次
          wrong: 三十二次
      - id: softmax-twice
        weight: 2
        point: loss
        en:
          text: PyTorch's CrossEntropyLoss expects softmax probabilities as its input.
          also:
            - I apply softmax to the outputs and then hand those to CrossEntropyLoss.
          fact: PyTorch's CrossEntropyLoss expects raw logits as its input.
          why: It applies log-softmax internally.
          check: Which predictions should be passed to CrossEntropyLoss?
          right: Raw logits
          wrong: Softmax probabilities
        zh:
          text: PyTorch 的 CrossEntropyLoss 要求输入 softmax 之后的概率。
          also:
            - 先对输出做 softmax，再交给 CrossEntropyLoss。
          fact: PyTorch 的 CrossEntropyLoss 要求输入原始的 logits。
          why: 它内部已经做了 log-softmax。
          check: 传给 CrossEntropyLoss 的预测值应该是什么？
          right: 原始的 logits
          wrong: softmax 后的概率
      - id: loss-always-falls
        weight: 2
        point: update
        en:
          text: Every gradient step is guaranteed to reduce the loss.
          also:
            - Since we go against the gradient, the loss has to drop after each batch.
          fact: A gradient step can increase the loss.
          why: The batch is noisy, and the step may overshoot.
          check: What can happen to the training loss after one step?
          right: It can rise or fall
          wrong: It can only go down
        zh:
          text: 每一步梯度更新都保证让损失下降。
          also:
            - 既然是沿负梯度走，每一批之后 loss 一定会降。
          fact: 一步梯度更新也可能让损失上升。
          why: 批次有噪声，步子也可能迈过头。
          check: 更新一步之后，训练损失可能怎样？
          right: 可能升也可能降
          wrong: 只可能下降
      - id: backward-no-activations
        weight: 1
        point: backward
        en:
          text: Backpropagation needs only the weights and the final loss.
          also:
            - The intermediate outputs play no part in the backward pass, so they're thrown away.
          fact: Backpropagation also needs the activations from the forward pass.
          why: They are stored or recomputed, which is why training uses more memory.
          check: What role do forward activations have in the backward pass?
          right: They help compute weight gradients
          wrong: They are not used there
        zh:
          text: 反向传播只需要权重和最终的损失。
          also:
            - 中间层的输出在反向时用不到，算完就扔了。
          fact: 反向传播还需要前向传播的激活值。
          why: 它们要保存或重算，所以训练更占显存。
          check: 前向的激活值在反向传播里起什么作用？
          right: 用来计算权重的梯度
          wrong: 完全用不到
    stretch:
      en:
        probe: Why use batches of a few hundred examples rather than one example or the whole dataset?
        text: Mini-batches give a reasonably accurate gradient cheaply and use parallel hardware well.
        also:
          - One example is too noisy, and the full set is too slow per step.
        explanation: Gradient noise falls only with the square root of the batch size.
      zh:
        probe: 为什么每批用几百个样本，而不是一个样本或者整个数据集？
        text: 小批量能以较低的成本得到足够准的梯度，也能充分利用并行硬件。
        also:
          - 单个样本噪声太大，全量数据每一步又太慢。
        explanation: 梯度噪声只随批大小的平方根下降。

  - slug: dl-convolutions
    level: 2
    tags: [deep-learning, computer-vision, style-enterprise]
    en:
      text: Why does a convolutional network suit images better than a fully connected one of similar depth?
      model_answer: >-
        A convolution builds in what we know about images. Each unit looks only at a small patch, which fits the
        fact that nearby pixels are related. The same filter slides over the whole image, so there are far fewer
        parameters to learn. It also means that a pattern learnt in one place is detected anywhere, since
        shifting the input just shifts the feature map. Stacking layers with pooling or strides widens the
        receptive field, so edges combine into textures, then parts, then whole objects.
      hint: Think about what is true of photographs that is not true of an arbitrary list of numbers.
      clarification: Compare just these two kinds of network, for image classification.
    zh:
      text: 处理图像时，为什么卷积网络比深度相近的全连接网络更合适？
      model_answer: >-
        卷积把图像的先验知识做进了结构里。每个神经元只看一小块区域，正好符合相邻像素关系紧密的特点。同一个卷积核在整张图上滑动，要学的参数少得多。这也意味着在一个位置学到的模式，换个位置照样能检测到，输入平移，特征图只是跟着平移。多层堆叠再加上池化或步长，感受野逐渐扩大，边缘就组合成纹理、部件和完整的物体。
      hint: 想想照片有哪些特点，是任意一串数字所没有的。
      clarification: 只比较这两种网络，任务是图像分类。
    key_points:
      - id: local
        weight: 2
        en:
          text: Each convolutional unit looks only at a small local patch of the image.
          also:
            - It uses the fact that neighbouring pixels belong together.
            - Local connectivity preserves spatial structure.
          wrong:
            - Each convolutional unit connects to every pixel, just with smaller weights.
            - Each convolutional unit samples pixels at random from all over the image.
          near:
            - What each unit gets to look at matters a lot.
          explanation: Most low-level visual patterns are local.
          probe: How much of the picture does one first-layer unit see, and why is that enough?
        zh:
          text: 每个卷积单元只看图像上的一小块局部区域。
          also:
            - 它利用了相邻像素关系紧密这一点。
            - 局部连接保留了空间结构。
          wrong:
            - 每个卷积单元都连着全部像素，只是权重比较小。
            - 每个卷积单元从整张图里随机挑像素来看。
          near:
            - 每个单元能看到什么是很关键的。
          explanation: 底层的视觉模式大多是局部的。
          probe: 第一层的一个神经元能看到图片的多大范围？为什么这就够了？
      - id: sharing
        weight: 3
        en:
          text: The same filter weights are shared across all positions, so there are far fewer parameters.
          also:
            - One small kernel slides over the whole picture.
            - Weight sharing makes the parameter count independent of image size.
          wrong:
            - A standard convolution learns a separate set of filter weights for each position.
            - Weight sharing means that all the layers reuse the same filters.
          near:
            - The two kinds of network differ in their parameter counts.
          explanation: Fewer parameters need less data.
          probe: The image doubles in width. What happens to the size of each kind of layer, and why?
        zh:
          text: 同一个卷积核的权重在所有位置共享，参数量少得多。
          also:
            - 一个小卷积核在整张图上滑动。
            - 权值共享让参数量与图像大小无关。
          wrong:
            - 标准卷积会给每个位置单独学一套卷积核权重。
            - 权重共享是指所有层都复用同一组卷积核。
          near:
            - 两种网络的参数量是不一样的。
          explanation: 参数越少，需要的数据就越少。
          probe: 图片的宽度翻倍，两种层的大小各会怎么变？为什么？
      - id: shift
        weight: 2
        en:
          text: A convolution detects a pattern wherever it appears in the image.
          also:
            - A cat in the corner is recognised like a cat in the middle.
            - Convolutions are translation equivariant.
          wrong:
            - A filter detects a pattern only at the positions where it appeared in training.
            - Convolution finds shifted patterns by first moving the object to the image's centre.
          near:
            - Objects turn up in different places in real photos.
          explanation: A dense layer would have to learn each position separately.
          probe: Training photos have the cat on the left, and a test photo has it on the right. What happens?
        zh:
          text: 无论模式出现在图像的什么位置，卷积都能检测到。
          also:
            - 猫在角落和在中间都认得出来。
            - 卷积具有平移等变性。
          wrong:
            - 卷积核只能在训练时出现过的位置上检测到模式。
            - 卷积是先把物体挪到图像中央，才认出平移后的模式的。
          near:
            - 真实照片里物体的位置各不相同。
          explanation: 全连接层必须对每个位置分别学习。
          probe: 训练照片里猫都在左边，测试照片里猫在右边，会怎样？
      - id: hierarchy
        weight: 1
        en:
          text: Stacked layers widen the receptive field and build complex features from simple ones.
          also:
            - Early layers find edges and later ones find objects.
            - Depth and pooling give a feature hierarchy.
          wrong:
            - The first layers recognise whole objects, and the deeper ones pick out edges.
            - The receptive field shrinks with every layer that you stack.
          near:
            - Different layers end up doing different jobs.
          explanation: Each layer combines neighbouring outputs of the one below.
          probe: With only three-by-three filters, how can the network recognise a whole face?
        zh:
          text: 多层堆叠扩大感受野，由简单特征组合出复杂特征。
          also:
            - 浅层找边缘，深层找物体。
            - 深度加 pooling 形成层次化的特征。
          wrong:
            - 浅层识别整个物体，深层再提取边缘。
            - 层堆得越多，感受野就越小。
          near:
            - 不同的层最后起的作用不一样。
          explanation: 每一层都在组合前一层相邻位置的输出。
          probe: 只用三乘三的卷积核，网络怎么认出一整张脸？
    misconceptions:
      - id: rotation
        point: shift
        en:
          text: Convolutions are naturally invariant to rotation and scale.
          also:
            - A CNN recognises an object at any angle automatically.
          challenge: How does a vertical-edge filter respond when the image is turned by ninety degrees?
          correction: Only the handling of shifts is built into convolutions. Tolerance of rotation and scale comes from data or augmentation.
        zh:
          text: 卷积天然对旋转和缩放保持不变。
          also:
            - CNN 自动就能识别任意角度的物体。
          challenge: 图片旋转九十度后，检测竖直边缘的卷积核会有什么反应？
          correction: 卷积的结构里内置的只有对平移的处理，适应旋转和缩放要靠数据或数据增强。
    traps:
      - id: params-grow-with-image
        weight: 3
        point: sharing
        en:
          text: A convolutional layer's parameter count grows with the image resolution.
          also:
            - Feed in a bigger picture and the conv layer needs more weights to cover it.
          fact: A convolutional layer's parameter count depends on kernel size and channel counts.
          why: A larger image adds computation but reuses the same weights.
          check: What happens to a convolutional layer's weight count on a larger image?
          right: It stays the same
          wrong: It grows with the image
        zh:
          text: 卷积层的参数量随图像分辨率增长。
          also:
            - 图片一变大，卷积层就得用更多权重去覆盖它。
          fact: 卷积层的参数量取决于卷积核大小和通道数。
          why: 图像变大只增加计算量，用的还是同一组权重。
          check: 图像变大时，卷积层的权重数量会怎样？
          right: 保持不变
          wrong: 跟着增加
      - id: pooling-learns
        weight: 2
        point: hierarchy
        en:
          text: Max pooling layers have learnable weights.
          also:
            - The max pool gets trained too, its parameters learn which values to keep.
          fact: Max pooling is a fixed operation with no learnable weights.
          why: It simply takes the largest value in each window.
          check: What does training change inside a max pooling layer?
          right: Nothing, it is fixed
          wrong: Its selection weights
        zh:
          text: 最大池化层有可学习的权重。
          also:
            - max pooling 也是要训练的，靠参数学会该留哪个值。
          fact: 最大池化是固定的运算，没有可学习的权重。
          why: 它只是取每个窗口里的最大值。
          check: 训练会改变最大池化层里的什么？
          right: 什么都不改
          wrong: 它的选择权重
      - id: filters-handmade
        weight: 3
        en:
          text: A CNN's filters are designed by hand rather than learnt.
          also:
            - You fill in the kernels yourself, Sobel and so on, and train only the classifier.
          fact: A CNN's filters are learnt from data by backpropagation.
          why: Edge detectors emerge in training from random initial values.
          check: Where do the values in a CNN's filters come from?
          right: Training on data
          wrong: Hand-designed templates
        zh:
          text: CNN 的卷积核是人工设计的，不是学出来的。
          also:
            - 卷积核自己填好，比如 Sobel，只训练后面的分类器。
          fact: CNN 的卷积核是通过反向传播从数据里学出来的。
          why: 边缘检测器是从随机初始值训练出来的。
          check: CNN 卷积核里的数值是怎么来的？
          right: 用数据训练得到
          wrong: 按模板人工设定
      - id: one-channel
        weight: 2
        point: local
        en:
          text: Each filter in a standard convolution reads just one input channel.
          also:
            - With RGB, one kernel handles red, another green, and each makes its own feature map.
          fact: Each filter in a standard convolution spans all the input channels.
          why: A 3×3 filter on RGB has 27 weights and produces one feature map.
          check: How many weights does one standard 3×3 filter have on RGB input?
          right: Twenty-seven
          wrong: Nine
        zh:
          text: 标准卷积的每个卷积核只读一个输入通道。
          also:
            - RGB 图就是一个核管红色，一个核管绿色，各出各的特征图。
          fact: 标准卷积的每个卷积核覆盖全部输入通道。
          why: RGB 上的 3×3 卷积核有 27 个权重，输出一张特征图。
          check: 输入是 RGB 时，一个标准 3×3 卷积核有多少个权重？
          right: 27 个
          wrong: 9 个
      - id: map-unchanged
        weight: 2
        point: shift
        en:
          text: Shifting an image leaves a convolution's feature map unchanged.
          also:
            - Slide the cat to the right and the conv layer outputs exactly the same map.
          fact: Shifting an image shifts a convolution's feature map with it.
          why: That is equivariance; approximate invariance comes from later pooling.
          check: What happens to the feature map when the object moves?
          right: It moves too
          wrong: It stays identical
        zh:
          text: 图像平移后，卷积输出的特征图保持不变。
          also:
            - 把猫往右挪一点，卷积层出来的特征图一模一样。
          fact: 图像平移后，卷积输出的特征图也跟着平移。
          why: 这是等变性，近似的不变性来自后面的池化。
          check: 物体移动后，特征图会怎样？
          right: 跟着移动
          wrong: 完全不变
      - id: two-threes
        weight: 1
        point: hierarchy
        en:
          text: Two stacked 3×3 convolutions with stride one see a 9×9 area.
          also:
            - At stride one the sizes multiply, so two three-by-threes cover nine by nine.
          fact: Two stacked 3×3 convolutions with stride one see a 5×5 area.
          why: Each further layer adds one pixel on every side.
          check: What is the receptive field of two 3×3 layers at stride one?
          right: Five by five
          wrong: Nine by nine
        zh:
          text: 两层步长为 1 的 3×3 卷积，感受野是 9×9。
          also:
            - 步长是 1 时尺寸直接相乘，两个三乘三就能看到九乘九。
          fact: 两层步长为 1 的 3×3 卷积，感受野是 5×5。
          why: 每多一层，四周各多看一个像素。
          check: 两层步长为 1 的 3×3 卷积，感受野多大？
          right: 5×5
          wrong: 9×9
      - id: conv-nonlinear
        weight: 2
        en:
          text: The convolution operation itself is non-linear.
          also:
            - Sliding the kernel over the image is what gives the network its non-linearity.
          fact: The convolution operation itself is a linear weighted sum.
          why: Non-linearity comes from steps such as ReLU between the layers.
          check: What kind of operation is a convolution on its own?
          right: A linear one
          wrong: A non-linear one
        zh:
          text: 卷积运算本身是非线性的。
          also:
            - 网络的非线性就来自卷积核在图上滑动这一步。
          fact: 卷积运算本身是线性的加权求和。
          why: 非线性来自层与层之间的 ReLU 等操作。
          check: 卷积本身属于哪种运算？
          right: 线性运算
          wrong: 非线性运算
    stretch:
      en:
        probe: Why are two stacked three-by-three convolutions often preferred to one five-by-five?
        text: They cover the same receptive field with fewer parameters and an extra non-linearity.
        also:
          - It is 18 weights instead of 25 per channel pair, plus another activation.
        explanation: Depth buys the same reach more cheaply.
      zh:
        probe: 为什么常用两层三乘三的卷积代替一层五乘五？
        text: 感受野相同，参数更少，还多了一次非线性变换。
        also:
          - 每对通道是 18 个权重而不是 25 个，还多一个激活函数。
        explanation: 用深度可以更省地获得同样的感受野。

  - slug: dl-vanishing-gradients
    level: 3
    tags: [deep-learning, style-china-internet]
    en:
      text: In a fifty-layer network with sigmoid activations, the early layers barely change during training. Why, and what do modern networks do about it?
      model_answer: >-
        The gradients are vanishing. Backpropagation multiplies one factor per layer, and a sigmoid's slope is
        at most a quarter, so the signal shrinks exponentially on its way back. Modern networks use activations
        such as ReLU, whose slope is one for positive inputs. They add residual connections, which give the
        gradient a direct path around each block. And they keep the scale of the signal steady with He or Xavier
        initialisation and with batch or layer normalisation. Together these make hundreds of layers trainable.
      hint: Follow the error signal backwards and ask what each layer does to its size.
      clarification: The code is correct, and a shallow version trains well.
    zh:
      text: 一个用 sigmoid 激活的五十层网络，训练时靠前的层几乎不变。为什么？现代网络是怎么解决的？
      model_answer: >-
        这是梯度消失。反向传播每经过一层就乘一个因子，而 sigmoid 的导数最大只有四分之一，传到前面就指数级地变小了。现代网络改用 ReLU 这类激活函数，正区间的导数是 1。再加上残差连接，让梯度有一条绕过各个模块的直通路径。还会用 He 或 Xavier 初始化，配合 BatchNorm 或 LayerNorm，让信号的尺度保持稳定。这些加在一起，上百层也能训练。
      hint: 跟着误差信号往回走，看每一层对它的大小做了什么。
      clarification: 代码没有错，浅层的版本训练得很好。
    key_points:
      - id: product
        weight: 3
        en:
          text: Gradients vanish because backpropagation multiplies many small derivatives together.
          also:
            - The signal shrinks at every layer until almost nothing is left.
            - The chain rule over saturating sigmoids decays exponentially.
          wrong:
            - Gradients vanish because backpropagation adds the layers' derivatives and they cancel out.
            - The early layers stall because sigmoid's large derivatives make the gradients explode.
          near:
            - Something happens to the gradient on its way back.
          explanation: A sigmoid's derivative never exceeds 0.25.
          probe: What happens to the error signal on its way from the last layer to the first?
        zh:
          text: 反向传播把许多很小的导数连乘，导致梯度消失。
          also:
            - 信号每过一层就变小，最后几乎没了。
            - sigmoid 会饱和，链式法则下梯度指数衰减。
          wrong:
            - 梯度消失是因为反向传播把各层导数相加，正负抵消了。
            - 前面的层不动，是因为 sigmoid 导数太大，梯度爆炸了。
          near:
            - 梯度往回传的过程中出了问题。
          explanation: sigmoid 的导数不会超过 0.25。
          probe: 误差信号从最后一层传到第一层的过程中发生了什么？
      - id: relu
        weight: 2
        en:
          text: ReLU-style activations do not saturate for positive inputs, so gradients pass through.
          also:
            - Swap the sigmoids for ReLU.
            - Use ReLU or GELU, whose slope is about one when active.
          wrong:
            - ReLU helps because it squashes activations into the range zero to one.
            - ReLU's slope grows with a positive input, so it amplifies weak gradients.
          near:
            - The choice of activation function makes a real difference.
          explanation: A factor of one does not shrink the product.
          probe: What would you put in place of the sigmoids, and why?
        zh:
          text: ReLU 类激活函数在正区间不饱和，梯度能顺利通过。
          also:
            - 把 sigmoid 换成 ReLU。
            - 用 ReLU 或 GELU，激活时导数约为 1。
          wrong:
            - ReLU 管用，是因为它把激活值压到 0 到 1 之间。
            - ReLU 在正区间输入越大斜率越大，能放大微弱的梯度。
          near:
            - 激活函数怎么选，影响很大。
          explanation: 乘上 1 不会让乘积变小。
          probe: 你会把 sigmoid 换成什么？为什么？
      - id: residual
        weight: 3
        en:
          text: Residual connections give gradients a direct path to earlier layers.
          also:
            - Add shortcuts that skip over layers.
            - Skip connections, as in ResNet, add an identity term to the gradient.
          wrong:
            - Residual connections work by randomly dropping layers, so the network gets shallower.
            - The shortcut is used only going forward, and gradients cannot flow through it.
          near:
            - ResNet was an important step for deep networks.
          explanation: Each block only has to learn a correction to its input.
          probe: How could you change the wiring between layers to help?
        zh:
          text: 残差连接让梯度可以直接传到靠前的层。
          also:
            - 加一条跨层的捷径。
            - 像 ResNet 那样用 skip connection，梯度里多了恒等项。
          wrong:
            - 残差连接的原理是随机丢掉一些层，让网络变浅。
            - shortcut 只在前向用，梯度不会从它传回去。
          near:
            - ResNet 是深层网络的一个重要进展。
          explanation: 每个模块只需要学习对输入的修正。
          probe: 层与层之间的连接方式可以怎么改？
      - id: scale
        weight: 2
        en:
          text: Careful initialisation and normalisation layers keep the signal's scale stable across layers.
          also:
            - Start the weights at the right size and normalise the activations.
            - Use He or Xavier initialisation with batch norm or layer norm.
          wrong:
            - Initialising every weight to zero keeps the signal stable across the layers.
            - Normalisation layers work by rescaling each layer's weight gradients to length one.
          near:
            - Initialisation and normalisation deserve some attention as well.
          explanation: Small errors of scale compound with depth.
          probe: The spread of the activations halves at every layer from the very first step. What would you change?
        zh:
          text: 合理的初始化和归一化层让信号的尺度在各层之间保持稳定。
          also:
            - 权重初始值大小要合适，再把激活值归一化。
            - 用 He 或 Xavier 初始化，加 BN 或 LN。
          wrong:
            - 把权重全部初始化为零，各层的信号就稳定了。
            - 归一化层的做法是把每层权重的梯度缩放成单位长度。
          near:
            - 初始化和归一化也值得留意。
          explanation: 尺度上的微小偏差会随深度不断累积。
          probe: 从第一步起，激活值的幅度每过一层就减半，你会改什么？
    misconceptions:
      - id: clipping
        point: product
        en:
          text: Gradient clipping fixes vanishing gradients.
          also:
            - Clip the gradients and the early layers will learn.
          challenge: What does clipping do to a gradient that is already tiny?
          correction: Gradient clipping caps large gradients and does nothing to tiny ones, so it treats exploding gradients, not vanishing ones.
        zh:
          text: 梯度裁剪可以解决梯度消失。
          also:
            - 把梯度 clip 一下，前面的层就能学了。
          challenge: 对一个已经很小的梯度，裁剪会做什么？
          correction: 梯度裁剪只限制过大的梯度，对很小的梯度不起作用，解决的是梯度爆炸而不是梯度消失。
    traps:
      - id: sigmoid-slope
        weight: 1
        point: product
        en:
          text: The sigmoid's derivative peaks at one half.
          also:
            - Even at its steepest, right at zero, a sigmoid has a slope of 0.5.
          fact: The sigmoid's derivative peaks at one quarter.
          why: At zero its value is 0.5, and its slope is 0.5 times 0.5.
          check: What is the sigmoid's largest slope?
          right: One quarter
          wrong: One half
        zh:
          text: sigmoid 的导数最大是 0.5。
          also:
            - sigmoid 在零点最陡，斜率是二分之一。
          fact: sigmoid 的导数最大是 0.25。
          why: 零点处函数值是 0.5，导数是 0.5 乘 0.5。
          check: sigmoid 的斜率最大是多少？
          right: '0.25'
          wrong: '0.5'
      - id: relu-everywhere
        weight: 2
        point: relu
        en:
          text: ReLU has a gradient of one for every input.
          also:
            - Positive or negative, ReLU passes the gradient straight through, so no unit gets stuck.
          fact: ReLU's gradient is one for positive inputs and zero for negative ones.
          why: That is why units can die, and why Leaky ReLU exists.
          check: What is ReLU's gradient for a negative input?
          right: Zero
          wrong: One
        zh:
          text: ReLU 对任何输入的梯度都是 1。
          also:
            - 不管输入是正是负，ReLU 都原样传梯度，神经元不会卡死。
          fact: ReLU 的梯度在正区间是 1，在负区间是 0。
          why: 所以会有神经元死亡，也才有了 Leaky ReLU。
          check: 输入为负时，ReLU 的梯度是多少？
          right: '0'
          wrong: '1'
      - id: tanh-no-saturation
        weight: 2
        point: relu
        en:
          text: Tanh does not saturate for large inputs.
          also:
            - You could swap in tanh, which never flattens out the way sigmoid does.
          fact: Tanh saturates at both ends, as sigmoid does.
          why: It is zero-centred, but its slope still tends to zero.
          check: What happens to tanh's slope for large inputs?
          right: It approaches zero
          wrong: It stays near one
        zh:
          text: tanh 在输入很大时不会饱和。
          also:
            - 也可以换成 tanh，它不像 sigmoid 那样两头变平。
          fact: tanh 和 sigmoid 一样，两端都会饱和。
          why: 它以零为中心，但斜率照样趋近于零。
          check: 输入很大时，tanh 的斜率会怎样？
          right: 趋近于 0
          wrong: 保持在 1 附近
      - id: he-for-tanh
        weight: 1
        point: scale
        en:
          text: Xavier initialisation was designed for ReLU, and He for tanh.
          also:
            - I pick Xavier since it was derived for ReLU; Kaiming is the tanh one.
          fact: He initialisation was designed for ReLU, and Xavier suits tanh.
          why: He uses a larger variance because ReLU zeroes half its inputs.
          check: Which initialisation was derived for ReLU?
          right: He
          wrong: Xavier
        zh:
          text: Xavier 初始化是为 ReLU 设计的，He 是为 tanh 设计的。
          also:
            - 我选 Xavier，它就是按 ReLU 推导的，Kaiming 才是配 tanh 的。
          fact: He 初始化是为 ReLU 设计的，Xavier 适合 tanh。
          why: ReLU 会把一半输入置零，所以 He 用了更大的方差。
          check: 哪种初始化是针对 ReLU 推导的？
          right: He 初始化
          wrong: Xavier 初始化
      - id: residual-concat
        weight: 2
        point: residual
        en:
          text: A ResNet block concatenates its input with its output.
          also:
            - ResNet's skip just stacks x next to F(x) as extra channels.
          fact: A ResNet block adds its input to its output.
          why: The sum gives the gradient an identity term; DenseNet is the one that concatenates.
          check: How does ResNet combine the shortcut with the block's output?
          right: By addition
          wrong: By concatenation
        zh:
          text: ResNet 的残差块把输入和输出拼接起来。
          also:
            - ResNet 的跳连就是把 x 和 F(x) 按通道 concat 一下。
          fact: ResNet 的残差块把输入和输出相加。
          why: 相加让梯度多出一个恒等项，做拼接的是 DenseNet。
          check: ResNet 怎么合并 shortcut 和块的输出？
          right: 逐元素相加
          wrong: 按通道拼接
      - id: linear-decay
        weight: 2
        point: product
        en:
          text: Vanishing gradients shrink linearly with depth.
          also:
            - With fifty layers, the first one gets about a fiftieth of the gradient.
          fact: Vanishing gradients shrink exponentially with depth.
          why: Every layer multiplies in another small factor.
          check: How does a vanishing gradient shrink with depth?
          right: Exponentially
          wrong: Linearly
        zh:
          text: 梯度消失时，梯度随深度线性减小。
          also:
            - 五十层的话，第一层大概拿到五十分之一的梯度。
          fact: 梯度消失时，梯度随深度指数级减小。
          why: 每经过一层就再乘一个小因子。
          check: 梯度消失时，梯度随深度怎么衰减？
          right: 指数衰减
          wrong: 线性衰减
      - id: batchnorm-range
        weight: 1
        point: scale
        en:
          text: Batch normalisation maps activations into the range zero to one.
          also:
            - Batch norm is min-max scaling, so everything lands between 0 and 1.
          fact: Batch normalisation standardises to zero mean and unit variance, then scales and shifts.
          why: Its outputs have no fixed range and can be negative.
          check: Which statistics does batch normalisation use?
          right: Mean and variance
          wrong: Minimum and maximum
        zh:
          text: BatchNorm 把激活值映射到 0 到 1 之间。
          also:
            - BN 就是做 min-max 缩放，所有值都落在零和一之间。
          fact: BatchNorm 先标准化成均值 0、方差 1，再缩放和平移。
          why: 它的输出没有固定范围，也可以是负数。
          check: BatchNorm 用的是哪些统计量？
          right: 均值和方差
          wrong: 最小值和最大值
    stretch:
      en:
        probe: After you switch to ReLU, many units output zero for every input. Why do they not recover, and what helps?
        text: A ReLU that is always negative gets no gradient; use Leaky ReLU or a lower learning rate.
        also:
          - These are dead ReLUs, so give the negative side a small slope.
        explanation: With zero slope the unit's own weights receive no gradient.
      zh:
        probe: 换成 ReLU 之后，很多神经元对任何输入都输出零。它们为什么恢复不了？怎么办？
        text: 输入恒为负的 ReLU 得不到梯度，可以改用 Leaky ReLU 或降低学习率。
        also:
          - 这是神经元死亡，给负区间留一点斜率就行。
        explanation: 导数为零，这个神经元自己的权重就得不到梯度。

  - slug: dl-train-and-eval-modes
    level: 3
    tags: [deep-learning, pytorch, style-startup]
    en:
      text: A PyTorch model with dropout and batch normalisation gives different predictions for the same image on each call, and they also depend on the other images in the batch. Why, and how should those layers behave at inference?
      model_answer: >-
        The model is still in training mode, so I need to call `model.eval()`. In training, dropout zeroes a
        random set of activations and scales up the rest, which explains the changing output; at inference it
        should pass everything through. Batch normalisation in training uses the mean and variance of the
        current batch, which is why the other images matter. At inference it should use the running statistics
        collected during training. I would also use `torch.no_grad()` to save memory, but that does not change
        how the layers behave.
      hint: Ask what each of the two layers does that only makes sense while learning.
      clarification: The weights are loaded correctly, and there is no random augmentation.
    zh:
      text: 一个带 dropout 和 BatchNorm 的 PyTorch 模型，对同一张图每次的预测都不同，而且还受同一批里其他图片的影响。为什么？推理时这两种层应该怎么工作？
      model_answer: >-
        原因是没有从训练模式切换出来，推理前应该先执行 `model.eval()`。训练时 dropout 会随机把一部分激活值置零，并放大其余的，所以每次输出不同，推理时它应该原样通过。BatchNorm 在训练时用当前批次的均值和方差，所以会受其他图片影响。推理时它应该改用训练过程中累积的滑动统计量。我还会加上 `torch.no_grad()` 来省显存，但它不会改变层的行为。
      hint: 想想这两种层各自有什么行为只在训练时才有意义。
      clarification: 权重加载正确，也没有随机的数据增强。
    key_points:
      - id: mode
        weight: 2
        en:
          text: The model is still in training mode and needs `model.eval()`.
          also:
            - Someone forgot to switch it to evaluation mode.
            - Call eval before inference.
          wrong:
            - The model is in eval mode, and calling `model.train()` makes it deterministic.
            - The outputs vary because each forward pass updates the weights until you remove the optimiser.
          near:
            - I would look at how the model is set up before predicting.
          explanation: Modules start in training mode.
          probe: Which single line is probably missing from the serving code?
        zh:
          text: 模型还处于训练模式，需要调用 `model.eval()`。
          also:
            - 忘了切到评估模式。
            - 推理前要先 eval。
          wrong:
            - 模型现在是 eval 模式，调用 `model.train()` 输出就固定了。
            - 输出会变，是因为不删掉优化器的话，每次前向都会更新权重。
          near:
            - 我会看看预测之前模型是怎么设置的。
          explanation: 模块默认处于训练模式。
          probe: 推理代码里最可能少了哪一行？
      - id: dropout
        weight: 3
        en:
          text: Dropout randomly zeroes activations during training and is switched off at inference.
          also:
            - It drops different neurons each time, but prediction should use them all.
            - In eval mode dropout is the identity.
          wrong:
            - Dropout is off during training and randomly zeroes activations at inference.
            - Dropout zeroes the smallest activations in training, and those units stay removed at inference.
          near:
            - Dropout is a common form of regularisation.
          explanation: The noise is a regulariser and has no use in an ordinary prediction.
          probe: Where does the randomness come from, and what should happen to it in production?
        zh:
          text: dropout 在训练时随机把激活值置零，推理时关闭。
          also:
            - 训练时每次丢掉不同的神经元，预测时要全用上。
            - eval 模式下 dropout 是恒等映射。
          wrong:
            - dropout 训练时是关的，推理时才随机置零。
            - dropout 训练时把最小的激活值置零，推理时这些神经元就删掉了。
          near:
            - dropout 是一种常见的正则化手段。
          explanation: 这种噪声是正则手段，普通的预测不需要它。
          probe: 随机性是从哪里来的？上线后应该怎么处理它？
      - id: batch-norm
        weight: 3
        en:
          text: Batch normalisation uses the current batch's statistics in training and running averages at inference.
          also:
            - It should use the mean and variance saved from training, not this batch's.
            - In eval mode BN uses its running mean and variance.
          wrong:
            - Batch norm uses running averages in training and the current batch's statistics at inference.
            - At inference batch norm is skipped and passes its input through unchanged.
          near:
            - Batch norm involves some statistics of the activations.
          explanation: Fixed statistics make each prediction independent of its neighbours.
          probe: How can one image affect another's result, and what should be used instead?
        zh:
          text: BatchNorm 训练时用当前批次的统计量，推理时用滑动平均。
          also:
            - 预测时要用训练时存下的均值和方差，而不是这一批的。
            - eval 模式下 BN 用 running mean 和 running var。
          wrong:
            - BatchNorm 训练时用滑动平均，推理时用当前批次的统计量。
            - 推理时 BatchNorm 会被跳过，输入原样输出。
          near:
            - BatchNorm 会用到激活值的一些统计量。
          explanation: 统计量固定，每个预测才不受同批样本影响。
          probe: 一张图片为什么会影响另一张的结果？应该改用什么？
    misconceptions:
      - id: no-grad
        point: mode
        en:
          text: "`torch.no_grad()` turns off dropout and fixes batch normalisation."
          also:
            - no_grad and eval do the same thing.
          challenge: Under `no_grad`, what is `model.training`?
          correction: '`torch.no_grad()` only stops gradients being recorded. It leaves `model.training` unchanged, so dropout and batch normalisation behave as before.'
        zh:
          text: "`torch.no_grad()` 会关闭 dropout 并固定 BatchNorm。"
          also:
            - no_grad 和 eval 是一回事。
          challenge: 在 `no_grad` 里，`model.training` 的值是什么？
          correction: '`torch.no_grad()` 只是不再记录梯度，不会改变 `model.training`，dropout 和 BatchNorm 的行为照旧。'
    traps:
      - id: eval-stops-grad
        weight: 2
        point: mode
        en:
          text: Calling `model.eval()` turns off gradient tracking.
          also:
            - Once it is in eval, autograd stops building the graph, which saves memory too.
          fact: Calling `model.eval()` changes layer behaviour and leaves gradient tracking on.
          why: Stopping the graph takes `torch.no_grad()` or inference mode.
          check: What happens to gradient tracking after `model.eval()`?
          right: It carries on
          wrong: It is turned off
        zh:
          text: 调用 `model.eval()` 会关闭梯度记录。
          also:
            - 切到 eval 以后 autograd 就不建图了，顺便还省显存。
          fact: '`model.eval()` 只改变层的行为，梯度照常记录。'
          why: 不想建图要用 `torch.no_grad()` 或 inference mode。
          check: 调用 `model.eval()` 后，梯度记录会怎样？
          right: 照常进行
          wrong: 随之关闭
      - id: scale-at-inference
        weight: 2
        point: dropout
        en:
          text: PyTorch's dropout scales activations by the keep probability at inference.
          also:
            - In eval, PyTorch multiplies the outputs by one minus p to compensate.
          fact: PyTorch's dropout scales the surviving activations up during training.
          why: With this inverted dropout, inference is just the identity.
          check: When does PyTorch's dropout rescale activations?
          right: During training
          wrong: During inference
        zh:
          text: PyTorch 的 dropout 在推理时把激活值乘以保留概率。
          also:
            - eval 的时候，PyTorch 会给输出乘上 1 减 p 来补偿。
          fact: PyTorch 的 dropout 在训练时放大保留下来的激活值。
          why: 这叫 inverted dropout，推理时就是恒等映射。
          check: PyTorch 的 dropout 在什么时候缩放激活值？
          right: 训练时
          wrong: 推理时
      - id: running-by-gradient
        weight: 2
        point: batch-norm
        en:
          text: Batch norm's running mean and variance are learnt by gradient descent.
          also:
            - The optimiser trains the running stats along with the other weights.
          fact: Batch norm's running mean and variance are moving averages updated in forward passes.
          why: They are buffers; only the scale and shift get gradients.
          check: What updates batch norm's running statistics?
          right: Forward passes in training mode
          wrong: The optimiser's gradient steps
        zh:
          text: BatchNorm 的滑动均值和方差是靠梯度下降学出来的。
          also:
            - running mean 这些跟别的权重一样，由优化器来更新。
          fact: BatchNorm 的滑动均值和方差在前向传播时按滑动平均更新。
          why: 它们是 buffer，只有缩放和偏移参数才有梯度。
          check: BatchNorm 的滑动统计量靠什么更新？
          right: 训练模式下的前向传播
          wrong: 优化器的梯度更新
      - id: load-sets-eval
        weight: 2
        point: mode
        en:
          text: Loading a state dict puts a PyTorch model in evaluation mode.
          also:
            - If you restore the weights with load_state_dict, it flips to eval for you.
          fact: Loading a state dict leaves a PyTorch model's mode as it was.
          why: A new module starts in training mode, and the flag is not in the state dict.
          check: Which mode is a new module in after `load_state_dict`?
          right: Training mode
          wrong: Evaluation mode
        zh:
          text: 加载 state dict 会让 PyTorch 模型进入评估模式。
          also:
            - 用 load_state_dict 恢复权重，它就自动切到 eval 了。
          fact: 加载 state dict 不会改变 PyTorch 模型的模式。
          why: 新建的模块默认是训练模式，这个标志不在 state dict 里。
          check: 新建的模块执行 `load_state_dict` 后是什么模式？
          right: 训练模式
          wrong: 评估模式
      - id: p-is-keep
        weight: 1
        point: dropout
        en:
          text: In PyTorch's dropout, p is the probability of keeping a unit.
          also:
            - With nn.Dropout at 0.8, eighty percent of the activations survive.
          fact: In PyTorch's dropout, p is the probability of zeroing a unit.
          why: A p of 0.8 keeps only about a fifth of the activations.
          check: What does p give in `nn.Dropout`?
          right: The chance of dropping
          wrong: The chance of keeping
        zh:
          text: PyTorch 的 dropout 里，p 是保留神经元的概率。
          also:
            - nn.Dropout 设成 0.8，就是留下八成的激活值。
          fact: PyTorch 的 dropout 里，p 是把神经元置零的概率。
          why: p 为 0.8 时只留下约两成激活值。
          check: '`nn.Dropout` 的 p 表示什么？'
          right: 丢弃的概率
          wrong: 保留的概率
      - id: layernorm-batch
        weight: 2
        en:
          text: Layer normalisation also depends on the other samples in the batch.
          also:
            - LayerNorm would have the same problem, since it averages over the batch too.
          fact: Layer normalisation computes its statistics within each sample.
          why: So it behaves the same in training and at inference.
          check: What does layer normalisation average over?
          right: One sample's features
          wrong: The whole batch's samples
        zh:
          text: LayerNorm 也依赖同一批里的其他样本。
          also:
            - 换成 LayerNorm 问题一样，它也是在整个 batch 上求均值。
          fact: LayerNorm 在每个样本内部计算统计量。
          why: 所以它在训练和推理时的行为一致。
          check: LayerNorm 在什么范围内求均值？
          right: 单个样本的特征
          wrong: 整批的所有样本
      - id: eval-updates-stats
        weight: 2
        point: batch-norm
        en:
          text: Batch norm keeps updating its running statistics in evaluation mode.
          also:
            - Even after eval, each test batch nudges the running mean a little.
          fact: Batch norm's running statistics stay fixed in evaluation mode.
          why: That keeps a prediction independent of earlier requests.
          check: What happens to the running statistics in evaluation mode?
          right: They stay fixed
          wrong: They keep updating
        zh:
          text: BatchNorm 在评估模式下仍会更新滑动统计量。
          also:
            - 就算切了 eval，每来一批测试数据，running mean 还会微调一下。
          fact: BatchNorm 的滑动统计量在评估模式下保持不变。
          why: 这样预测结果才不受之前请求的影响。
          check: 评估模式下，滑动统计量会怎样？
          right: 保持不变
          wrong: 继续更新
    stretch:
      en:
        probe: Why do Transformers use layer normalisation rather than batch normalisation?
        text: Layer normalisation works over each token's own features, so it does not depend on batch size or sequence length.
        also:
          - It needs no batch statistics and acts the same in training and inference.
        explanation: Batch statistics are unreliable with padded sequences and token-by-token decoding.
      zh:
        probe: Transformer 为什么用 LayerNorm 而不用 BatchNorm？
        text: LayerNorm 在每个 token 自身的特征上归一化，不依赖批大小和序列长度。
        also:
          - 它不需要 batch 统计量，训练和推理的行为一致。
        explanation: 序列有填充、解码又是逐个 token 进行时，批统计量并不可靠。

  - slug: dl-self-attention
    level: 3
    tags: [deep-learning, transformers, style-china-internet, style-big-tech]
    en:
      text: Explain how self-attention in a Transformer computes a token's new representation. How does the model know word order, and what happens to the cost as the input grows?
      model_answer: >-
        Each token is projected into a query, a key and a value. Its query is dotted with every key, and the
        scores are scaled by the square root of the dimension and put through a softmax. The new representation
        is the sum of the values weighted by those scores. Nothing in that depends on order, so position has to
        be supplied, through positional embeddings or rotary encoding. Because every token is compared with
        every other, the computation grows with the square of the sequence length, although it runs in parallel.
      hint: Think of each token looking something up in all the others.
      clarification: One head of standard full attention is enough.
    zh:
      text: 请讲讲 Transformer 的自注意力是怎么算出一个 token 的新表示的。模型怎么知道词序？输入变长时开销怎么变化？
      model_answer: >-
        每个 token 先经过线性变换得到 query、key 和 value。用它的 query 和所有 key 做点积，除以维度的平方根，再经过 softmax 得到权重。新的表示就是按这些权重对 value 加权求和。这个过程本身与顺序无关，所以要通过位置编码或 RoPE 注入位置信息。由于每两个 token 都要比较一次，计算量随序列长度的平方增长，不过可以并行。
      hint: 可以想成每个 token 都在其他所有 token 里查找信息。
      clarification: 讲标准全注意力的一个头就可以。
    key_points:
      - id: scores
        weight: 3
        en:
          text: Attention weights come from a softmax over scaled dot products of queries and keys.
          also:
            - Each token's query is matched against every key to see how relevant it is.
            - Compute softmax of QK transposed over root d.
          wrong:
            - Attention weights are a softmax over dot products of queries and values.
            - Attention weights are fixed learnt parameters, one for each pair of positions.
          near:
            - Each token gives some other tokens more attention than the rest.
          explanation: Learnt projections decide what counts as relevant.
          probe: How does a token decide which others matter to it?
        zh:
          text: 注意力权重来自 query 与 key 的缩放点积再做 softmax。
          also:
            - 每个词拿自己的 query 和所有 key 算相关性。
            - Q 乘 K 的转置，除以根号 d，再 softmax。
          wrong:
            - 注意力权重是 query 和 value 做点积再 softmax 得到的。
            - 注意力权重是训练好的固定参数，每对位置一个。
          near:
            - 每个 token 对其他 token 的关注程度有高有低。
          explanation: 什么算相关，由学到的投影决定。
          probe: 一个 token 怎么判断其他哪些 token 对它重要？
      - id: values
        weight: 2
        en:
          text: The output is a weighted sum of the value vectors.
          also:
            - It mixes in information from the other tokens according to those weights.
            - Multiply the attention matrix by V.
          wrong:
            - The output is a weighted sum of the key vectors.
            - The output is the value vector of the single highest-scoring token.
          near:
            - The value vectors have their own part to play.
          explanation: This is how context enters a token's representation.
          probe: Once it knows how much each token matters, how is the output formed?
        zh:
          text: 输出是各个 value 向量的加权和。
          also:
            - 按权重把其他词的信息融合进来。
            - 用 attention 矩阵乘以 V。
          wrong:
            - 输出是各个 key 向量的加权和。
            - 输出就是得分最高的那一个 token 的 value 向量。
          near:
            - value 向量也有它自己的作用。
          explanation: 上下文就是这样进入 token 的表示的。
          probe: 知道了每个 token 有多重要之后，输出是怎么得到的？
      - id: position
        weight: 2
        en:
          text: Attention itself ignores order, so positional encodings supply it.
          also:
            - You have to add each word's position, or it is just a bag of words.
            - Use position embeddings or RoPE.
          wrong:
            - The dot product already captures word order, so positional encodings only speed up training.
            - Word order comes from the multiple heads, with one head assigned to each position.
          near:
            - Word order matters a great deal in language.
          explanation: Without positions or a mask, shuffling the inputs merely shuffles the outputs.
          probe: How does it tell “dog bites man” from “man bites dog”?
        zh:
          text: 注意力本身不区分顺序，需要位置编码来提供。
          also:
            - 得把每个词的位置加进去，不然就是词袋。
            - 用 position embedding 或 RoPE。
          wrong:
            - 点积本身就包含词序，位置编码只是用来加速训练的。
            - 词序靠多头来表示，每个头负责一个位置。
          near:
            - 词序对语言来说非常重要。
          explanation: 没有位置信息和掩码时，打乱输入只会让输出跟着打乱。
          probe: 它怎么区分“狗咬人”和“人咬狗”？
      - id: quadratic
        weight: 2
        en:
          text: Attention's computation grows quadratically with sequence length.
          also:
            - Every token looks at every other, so twice the length is four times the work.
            - The score matrix is n by n, so it is O(n²).
          wrong:
            - Standard attention's computation grows linearly, since each token is processed once.
            - Standard attention's computation grows exponentially with the sequence length.
          near:
            - Longer inputs cost more to process.
          explanation: This is a main cost of long contexts.
          probe: The input goes from two thousand tokens to four thousand. What happens to the work in this layer?
        zh:
          text: 注意力的计算量随序列长度呈平方增长。
          also:
            - 每个词都要看所有词，长度翻倍，计算量就是四倍。
            - 分数矩阵是 n 乘 n，复杂度 O(n²)。
          wrong:
            - 每个 token 只处理一次，所以标准注意力的计算量是线性增长的。
            - 标准注意力的计算量随序列长度指数增长。
          near:
            - 输入越长，开销越大。
          explanation: 这是长上下文的主要开销之一。
          probe: 输入从两千个 token 变成四千个，这一层的计算量会怎样？
    misconceptions:
      - id: sequential
        point: position
        en:
          text: Self-attention knows the order because it reads tokens one at a time, like an RNN.
          also:
            - A Transformer encoder processes the words in sequence.
          challenge: Which step of the calculation has to wait for the previous token's result?
          correction: Self-attention computes all positions in a layer together, so order must be supplied separately.
        zh:
          text: 自注意力像 RNN 一样逐个读入 token，所以知道顺序。
          also:
            - Transformer 编码器是按顺序一个词一个词处理的。
          challenge: 计算过程中，哪一步需要等前一个 token 的结果？
          correction: 自注意力在一层里同时计算所有位置，顺序必须另外提供。
    traps:
      - id: scale-by-length
        weight: 2
        point: scores
        en:
          text: Attention scores are divided by the square root of the sequence length.
          also:
            - Before the softmax you divide by root n, n being the number of tokens.
          fact: Attention scores are divided by the square root of the key dimension.
          why: Dot products grow with dimension and would saturate the softmax.
          check: The square root of what is used to scale attention scores?
          right: The key dimension
          wrong: The sequence length
        zh:
          text: 注意力分数要除以序列长度的平方根。
          also:
            - softmax 之前先除以根号 n，n 就是 token 的个数。
          fact: 注意力分数要除以 key 维度的平方根。
          why: 点积随维度变大，不缩放会让 softmax 饱和。
          check: 注意力分数除以的是什么的平方根？
          right: key 的维度
          wrong: 序列的长度
      - id: flash-linear
        weight: 2
        point: quadratic
        en:
          text: FlashAttention reduces attention's computation to linear in sequence length.
          also:
            - With FlashAttention the FLOPs go from n squared down to n.
          fact: FlashAttention cuts memory use and traffic, while the computation stays quadratic.
          why: It computes exact attention in tiles without storing the full matrix.
          check: What does FlashAttention make linear in sequence length?
          right: The extra memory
          wrong: The arithmetic work
        zh:
          text: FlashAttention 把注意力的计算量降到了线性。
          also:
            - 用上 FlashAttention，FLOPs 就从 n 平方变成 n 了。
          fact: FlashAttention 减少显存占用和读写，计算量仍是平方级。
          why: 它分块计算精确的注意力，不保存完整的矩阵。
          check: FlashAttention 把什么降到了线性？
          right: 额外的显存
          wrong: 浮点运算量
      - id: rope-added
        weight: 2
        point: position
        en:
          text: RoPE adds a position vector to each input embedding.
          also:
            - Rotary encoding is just summed onto the word embeddings before the first layer.
          fact: RoPE rotates queries and keys by position-dependent angles.
          why: Their dot product then reflects relative position.
          check: Where is RoPE applied?
          right: To queries and keys
          wrong: To the input embeddings
        zh:
          text: RoPE 是给每个输入 embedding 加上一个位置向量。
          also:
            - 旋转位置编码就是在第一层之前加到词向量上。
          fact: RoPE 按位置把 query 和 key 旋转一定的角度。
          why: 这样两者的点积就带上了相对位置。
          check: RoPE 作用在哪里？
          right: query 和 key 上
          wrong: 输入的词向量上
      - id: heads-split-tokens
        weight: 2
        en:
          text: Multi-head attention gives each head a different segment of the sequence.
          also:
            - You chop the sentence up, and each head takes its own chunk of tokens.
          fact: In multi-head attention, each head processes the same tokens through its own projections.
          why: The heads divide up the feature dimension.
          check: What is divided among the attention heads?
          right: The feature dimension
          wrong: The token sequence
        zh:
          text: 多头注意力给每个头分配序列的不同片段。
          also:
            - 把句子切成几段，每个头各管一段 token。
          fact: 多头注意力里，每个头用各自的投影处理同样的 token。
          why: 各个头划分的是特征维度。
          check: 多个注意力头之间划分的是什么？
          right: 特征维度
          wrong: token 序列
      - id: same-projection
        weight: 2
        point: scores
        en:
          text: Queries, keys and values are made with one identical projection.
          also:
            - It is self-attention, so the weights for Q, K and V are all the same.
          fact: Queries, keys and values each have their own learnt projection.
          why: '"Self" means only that all three come from the same sequence.'
          check: What do queries, keys and values share in self-attention?
          right: The input sequence
          wrong: The projection weights
        zh:
          text: query、key 和 value 是用完全相同的投影得到的。
          also:
            - 既然叫自注意力，Q、K、V 的权重就是同一份。
          fact: query、key 和 value 各有自己学到的投影。
          why: “自”只是说三者来自同一个序列。
          check: 自注意力里 Q、K、V 共用的是什么？
          right: 输入序列
          wrong: 投影权重
      - id: cache-constant
        weight: 2
        point: quadratic
        en:
          text: A KV cache makes each new token's attention cost constant.
          also:
            - Once keys and values are cached, the next token is O(1) however long the context.
          fact: With a KV cache, each new token's attention cost is linear in context length.
          why: The new query is still compared with every cached key.
          check: With a KV cache, how does per-token attention cost vary with context length?
          right: It grows linearly
          wrong: It stays constant
        zh:
          text: KV cache 让每个新 token 的注意力开销变成常数。
          also:
            - key 和 value 缓存以后，上下文再长，下一个 token 也是 O(1)。
          fact: 有 KV cache 时，每个新 token 的注意力开销与上下文长度成正比。
          why: 新的 query 仍要和每个缓存的 key 做点积。
          check: 有 KV cache 时，单个 token 的注意力开销随上下文怎么变？
          right: 线性增长
          wrong: 保持不变
      - id: params-grow
        weight: 2
        point: quadratic
        en:
          text: An attention layer's parameter count grows with the sequence length.
          also:
            - A longer input means that the Q, K and V weight matrices get bigger.
          fact: An attention layer's parameter count depends on the model's width.
          why: The same projections are applied to every token.
          check: What sets the size of attention's projection matrices?
          right: The model dimension
          wrong: The sequence length
        zh:
          text: 注意力层的参数量随序列长度增长。
          also:
            - 输入一长，Q、K、V 的权重矩阵也得跟着变大。
          fact: 注意力层的参数量取决于模型的宽度。
          why: 所有 token 用的是同一组投影。
          check: 注意力的投影矩阵大小由什么决定？
          right: 模型维度
          wrong: 序列长度
    stretch:
      en:
        probe: What goes wrong in training if the scores are not divided by the square root of the dimension?
        text: Dot products grow with dimension and saturate the softmax, so gradients become tiny.
        also:
          - The variance is about d, which makes the softmax nearly one-hot.
        explanation: Scaling keeps the scores' variance near one.
      zh:
        probe: 如果不把分数除以维度的平方根，训练会出什么问题？
        text: 点积随维度增大，使 softmax 饱和，梯度变得很小。
        also:
          - 方差约为 d，softmax 会接近 one-hot。
        explanation: 缩放让分数的方差保持在 1 左右。

  - slug: dl-training-memory
    level: 4
    tags: [deep-learning, pytorch, gpu, style-big-tech, style-startup]
    en:
      text: A model's weights take 4 GB, yet training it with Adam runs out of memory on a 24 GB GPU. Where does the memory go, and how would you make it fit without changing the effective batch size?
      model_answer: >-
        Besides the weights there are gradients and Adam's two moment estimates, each the same size, so 16 GB is
        gone before any data arrives. The rest is activations saved for the backward pass, which grow with batch
        size and input length. I would run smaller micro-batches and accumulate their gradients before each
        update, which keeps the effective batch. Mixed precision roughly halves the activations. If that is not
        enough, activation checkpointing stores only some of them and recomputes the others, for about a third
        more computation.
      hint: List what must be kept between the forward pass and the update.
      clarification: The weights are 32-bit. You have one GPU and must train all the parameters.
    zh:
      text: 模型权重只有 4 GB，用 Adam 训练时 24 GB 的显存却不够用。显存都花在哪了？不改变等效批大小，你怎么让它放得下？
      model_answer: >-
        除了权重，还有梯度和 Adam 的一阶、二阶矩，每份都一样大，数据还没进来就占了 16 GB。剩下的是为反向传播保存的激活值，随批大小和输入长度增长。我会把一批拆成几个小批，累积梯度后再更新，等效批大小不变。混合精度能让激活值大约减半。还不够就用梯度检查点，只存一部分激活，其余的反向时重算，大约多花三分之一的计算。
      hint: 列出从前向传播到参数更新之间必须保留的东西。
      clarification: 权重是 32 位的，只有一张卡，而且要训练全部参数。
    key_points:
      - id: states
        weight: 3
        en:
          text: Gradients and Adam's two moment buffers make the model state about four times the weights.
          also:
            - Each parameter also needs a gradient and two optimiser values.
            - Weights, gradients and optimiser states come to 16 bytes per parameter.
          wrong:
            - Adam stores just one scalar per layer, so model state is about twice the weights.
            - Adam keeps every past gradient, so its state grows with each training step.
          near:
            - Training needs more in memory than inference does.
          explanation: This cost does not depend on the batch size.
          probe: Even with a batch of one, about 16 GB is in use. What is it?
        zh:
          text: 梯度和 Adam 的两份矩估计让模型状态达到权重的四倍左右。
          also:
            - 每个参数还要存一份梯度和两份优化器的数据。
            - 参数、梯度加 optimizer state，每个参数 16 字节。
          wrong:
            - Adam 每层只存一个标量，所以模型状态大约是权重的两倍。
            - Adam 会保存所有历史梯度，状态每训练一步就变大一点。
          near:
            - 训练要放进显存的东西比推理多。
          explanation: 这部分开销与批大小无关。
          probe: 即使批大小是 1，也占用了约 16 GB，这些是什么？
      - id: activations
        weight: 2
        en:
          text: Activations saved for the backward pass grow with batch size and input length.
          also:
            - Every layer's intermediate results have to be kept.
            - Activation memory scales with batch and sequence length.
          wrong:
            - Activation memory is fixed by the parameter count, whatever the batch size.
            - In ordinary training, each layer's activations are freed as soon as the next layer has run.
          near:
            - The forward pass produces a lot of intermediate results.
          explanation: Computing a layer's gradients needs its inputs.
          probe: Which part of the memory grows when you feed in more examples, and why is it kept?
        zh:
          text: 为反向传播保存的激活值随批大小和输入长度增长。
          also:
            - 每一层的中间结果都得留着。
            - activation 显存与 batch size 和序列长度相关。
          wrong:
            - 激活值的显存由参数量决定，跟批大小无关。
            - 普通训练时每层的激活值，下一层一算完就释放了。
          near:
            - 前向传播会产生很多中间结果。
          explanation: 计算一层的梯度需要用到它的输入。
          probe: 一次输入更多样本时，哪部分显存会增长？为什么要保留它？
      - id: accumulate
        weight: 2
        en:
          text: Gradient accumulation over small micro-batches keeps the same effective batch size.
          also:
            - Run several small batches and update once.
            - Accumulate gradients for a few steps before the optimiser step.
          wrong:
            - Gradient accumulation steps the optimiser after every micro-batch, which keeps the effective batch.
            - With gradient accumulation, the effective batch is the micro-batch divided by the number of steps.
          near:
            - There is some freedom in how a batch is fed in.
          explanation: Only one micro-batch's activations are alive at a time.
          probe: Only eight examples fit, but you want updates based on sixty-four. How?
        zh:
          text: 用多个小批做梯度累积，可以保持等效批大小不变。
          also:
            - 分几次小批量算，攒够了再更新一次。
            - gradient accumulation 几步之后再 step。
          wrong:
            - 梯度累积是每个小批都更新一次参数，这样等效批大小不变。
            - 梯度累积的等效批大小，是小批大小除以累积步数。
          near:
            - 一批数据怎么喂进去，是有调整空间的。
          explanation: 同一时刻只需要保留一个小批的激活值。
          probe: 一次只放得下八个样本，你却想按六十四个样本更新，怎么做？
      - id: precision
        weight: 1
        en:
          text: Mixed precision stores activations in 16 bits, roughly halving their memory.
          also:
            - Use half-precision numbers for most of the computation.
            - Turn on AMP with bf16 or fp16.
          wrong:
            - Mixed precision stores activations as 8-bit integers, cutting them to a quarter.
            - Mixed precision shrinks only the weights, while all the activations stay in 32 bits.
          near:
            - Number formats affect how training runs.
          explanation: The master weights and optimiser state usually stay in 32 bits.
          probe: Does every number in the computation need four bytes?
        zh:
          text: 混合精度用 16 位保存激活值，这部分显存大约减半。
          also:
            - 大部分计算改用半精度。
            - 开 AMP，用 bf16 或 fp16。
          wrong:
            - 混合精度把激活值存成 8 位整数，显存降到四分之一。
            - 混合精度只压缩权重，激活值仍然全是 32 位。
          near:
            - 数值格式对训练是有影响的。
          explanation: 主权重和优化器状态通常仍是 32 位。
          probe: 计算中的每个数都需要四个字节吗？
      - id: checkpoint
        weight: 2
        en:
          text: Activation checkpointing saves memory by recomputing activations in the backward pass.
          also:
            - Throw away intermediate results and work them out again when needed.
            - Use gradient checkpointing to trade compute for memory.
          wrong:
            - Activation checkpointing saves memory by writing the activations to disk.
            - Activation checkpointing throws away the gradients and recomputes them at the optimiser step.
          near:
            - Checkpointing is another option that frameworks offer.
          explanation: It costs about one extra forward pass.
          probe: You can afford slower steps. How would you turn that into memory?
        zh:
          text: 梯度检查点在反向传播时重算激活值，以此节省显存。
          also:
            - 中间结果先丢掉，用到时再算一遍。
            - 开 gradient checkpointing，用时间换空间。
          wrong:
            - 梯度检查点是把激活值写到磁盘上来省显存。
            - 梯度检查点是把梯度扔掉，等优化器更新时再重算。
          near:
            - 框架里还有检查点这个选项。
          explanation: 代价大约是多做一次前向计算。
          probe: 每一步慢一些可以接受，怎么用它来换显存？
    misconceptions:
      - id: amp-halves
        point: precision
        en:
          text: Mixed precision halves all the memory, including Adam's state.
          also:
            - With AMP the optimiser states become 16-bit too.
          challenge: In what precision are the weights updated under ordinary mixed precision?
          correction: Ordinary mixed precision still updates the weights and keeps Adam's moments in 32 bits. The saving is mostly in activations.
        zh:
          text: 混合精度能让包括 Adam 状态在内的全部显存减半。
          also:
            - 开了 AMP，优化器状态也变成 16 位。
          challenge: 在常规的混合精度训练里，权重是以什么精度更新的？
          correction: 常规的混合精度训练仍以 32 位更新权重，Adam 的矩估计也是 32 位，省下的主要是激活值。
    traps:
      - id: adam-one-buffer
        weight: 2
        point: states
        en:
          text: Adam keeps one extra value for each parameter.
          also:
            - The optimiser state is a single buffer, so Adam adds another 4 GB here.
          fact: Adam keeps two extra values for each parameter.
          why: Its first and second moments add 8 GB to 4 GB of weights.
          check: How many weight-sized buffers does Adam keep?
          right: Two
          wrong: One
        zh:
          text: Adam 为每个参数额外保存一个值。
          also:
            - 优化器状态就一份，所以 Adam 在这里多占 4 GB。
          fact: Adam 为每个参数额外保存两个值。
          why: 权重 4 GB 时，一阶矩和二阶矩共占 8 GB。
          check: Adam 要保存几份和权重一样大的状态？
          right: 两份
          wrong: 一份
      - id: batch-shrinks-state
        weight: 2
        point: states
        en:
          text: A smaller batch shrinks the parameter gradients and the optimiser state.
          also:
            - Halve the batch and Adam's buffers and the weight gradients halve as well.
          fact: A smaller batch shrinks activations, while parameter gradients and optimiser state keep their size.
          why: Those have one entry per parameter, whatever the batch.
          check: Which memory falls with a smaller batch?
          right: The saved activations
          wrong: The optimiser state
        zh:
          text: 减小批大小能缩小参数梯度和优化器状态。
          also:
            - batch 减半，Adam 的状态和权重梯度也跟着减半。
          fact: 减小批大小只缩小激活值，参数梯度和优化器状态大小不变。
          why: 它们和参数一一对应，与批大小无关。
          check: 批大小变小，哪部分显存会下降？
          right: 保存的激活值
          wrong: 优化器状态
      - id: zero-each-micro
        weight: 3
        point: accumulate
        en:
          text: Gradient accumulation zeroes the gradients after every micro-batch.
          also:
            - I call zero_grad for each small batch, then step once every eight of them.
          fact: Gradient accumulation zeroes the gradients once per optimiser step.
          why: Zeroing sooner throws away the earlier micro-batches' contributions.
          check: When are gradients zeroed during accumulation?
          right: Once per optimiser step
          wrong: Once per micro-batch
        zh:
          text: 梯度累积时，每个小批之后都要清零梯度。
          also:
            - 我每个小批都调 zero_grad，攒够八个再 step 一次。
          fact: 梯度累积时，每次优化器更新才清零一次梯度。
          why: 提前清零会丢掉前面小批的梯度。
          check: 梯度累积时，什么时候清零梯度？
          right: 每次参数更新后
          wrong: 每个小批之后
      - id: checkpoint-approximate
        weight: 2
        point: checkpoint
        en:
          text: Activation checkpointing saves memory at the cost of accuracy.
          also:
            - The recomputed gradients are only approximate, so the model ends up a bit worse.
          fact: Activation checkpointing saves memory at the cost of extra computation.
          why: It repeats the same forward operations, so the gradients are mathematically the same.
          check: What does activation checkpointing give up?
          right: Training speed
          wrong: Model accuracy
        zh:
          text: 梯度检查点是用精度换显存。
          also:
            - 重算出来的梯度只是近似值，模型效果会差一点。
          fact: 梯度检查点是用额外的计算换显存。
          why: 它重复同样的前向运算，梯度在数学上不变。
          check: 梯度检查点牺牲的是什么？
          right: 训练速度
          wrong: 模型精度
      - id: bf16-precision
        weight: 1
        point: precision
        en:
          text: BF16 has more mantissa bits than FP16.
          also:
            - I prefer bfloat16 because it keeps more significant digits than half precision.
          fact: BF16 has more exponent bits and fewer mantissa bits than FP16.
          why: Its wider range is why it usually needs no loss scaling.
          check: What does BF16 have over FP16?
          right: Wider range
          wrong: Finer precision
        zh:
          text: BF16 的尾数位比 FP16 多。
          also:
            - 我倾向用 bfloat16，它的有效数字比 FP16 多。
          fact: BF16 比 FP16 指数位更多、尾数位更少。
          why: 范围更大，所以通常不需要 loss scaling。
          check: BF16 相比 FP16 的优势是什么？
          right: 范围更大
          wrong: 精度更高
      - id: accumulation-batchnorm
        weight: 1
        point: accumulate
        en:
          text: Gradient accumulation gives batch norm the statistics of the full effective batch.
          also:
            - Even BatchNorm sees the whole big batch when you accumulate, so nothing changes.
          fact: With gradient accumulation, batch norm computes statistics on each micro-batch.
          why: So the result can differ from training on one large batch.
          check: Under accumulation, which samples give batch norm its statistics?
          right: The current micro-batch
          wrong: The whole effective batch
        zh:
          text: 梯度累积时，BatchNorm 用的是整个等效批的统计量。
          also:
            - 累积起来以后连 BN 看到的都是完整的大 batch，完全没区别。
          fact: 梯度累积时，BatchNorm 在每个小批上单独算统计量。
          why: 所以结果可能和直接用大批训练不同。
          check: 梯度累积时，BatchNorm 的统计量来自哪些样本？
          right: 当前的小批
          wrong: 整个等效批
      - id: empty-cache
        weight: 1
        en:
          text: Calling `torch.cuda.empty_cache()` frees the memory held by live tensors.
          also:
            - I also call empty_cache, which clears out the activations that are still in use.
          fact: Calling `torch.cuda.empty_cache()` releases only unused cached memory.
          why: Weights, optimiser state and saved activations stay allocated.
          check: What does `torch.cuda.empty_cache()` release?
          right: Unused cached blocks
          wrong: Tensors still in use
        zh:
          text: '`torch.cuda.empty_cache()` 能释放存活张量占用的显存。'
          also:
            - 我还会调 empty_cache，把还在用的激活值清掉。
          fact: '`torch.cuda.empty_cache()` 只释放没在使用的缓存显存。'
          why: 权重、优化器状态和保存的激活值都还在。
          check: '`torch.cuda.empty_cache()` 释放的是什么？'
          right: 空闲的缓存块
          wrong: 仍在使用的张量
    stretch:
      en:
        probe: When is accumulating eight small batches not equivalent to one large batch?
        text: When the computation depends on the batch, as with batch normalisation or in-batch negatives.
        also:
          - Batch norm still sees only the micro-batch's statistics.
        explanation: Accumulation is exact only when each example's loss is independent and is weighted correctly.
      zh:
        probe: 什么情况下，累积八个小批并不等价于一个大批？
        text: 计算依赖整个批次时就不等价，比如 BatchNorm 或批内负样本。
        also:
          - BN 看到的仍然只是小批的统计量。
        explanation: 只有各样本的损失相互独立且权重正确时，累积才完全等价。

  - slug: dl-distributed-training
    level: 5
    parent: dl-training-memory
    tags: [deep-learning, distributed-training, gpu, style-big-tech, style-china-internet]
    en:
      text: You must train a 70-billion-parameter Transformer on 256 GPUs, eight to a machine, with fast links inside a machine and a slower network between them. How would you divide the work, and why?
      model_answer: >-
        The training state is over a terabyte, so plain data parallelism, which keeps a full copy on each GPU
        and all-reduces gradients, cannot work alone. I would shard the optimiser state, and if needed the
        gradients and weights, across the data-parallel ranks with ZeRO or FSDP. Tensor parallelism splits each
        layer's matrices and communicates in every layer, so it stays within one machine. Pipeline parallelism
        puts groups of layers on different machines and passes only boundary activations, using many
        micro-batches to shrink the idle bubble. I might start with eight-way tensor, four-way pipeline and
        eight-way data parallelism, then measure.
      hint: For each way of dividing it, ask what has to be communicated and how often.
      clarification: Each GPU has 80 GB. The model is dense and is trained with Adam.
    zh:
      text: 你要在 256 张 GPU 上训练一个七百亿参数的 Transformer，每台机器八张卡，机内互联很快，机间网络较慢。你会怎么切分？为什么？
      model_answer: >-
        训练状态超过 1 TB，而普通的数据并行要在每张卡上放完整副本，再 all-reduce 梯度，单靠它不行。我会用 ZeRO 或 FSDP 把优化器状态切分到各个数据并行的进程上，必要时连梯度和参数也切开。张量并行切的是层内的矩阵，每层都要通信，所以只放在机内。流水线并行把不同的层放到不同机器上，只传边界的激活值，并用大量 micro-batch 减小气泡。可以从张量 8 路、流水线 4 路、数据 8 路起步，再实测调整。
      hint: 对每一种切分方式，想想需要通信什么、多久通信一次。
      clarification: 每张卡 80 GB，稠密模型，用 Adam 训练。
    key_points:
      - id: data
        weight: 2
        en:
          text: Data parallelism replicates the model and all-reduces gradients, so alone it cannot fit this model.
          also:
            - Each GPU takes different examples but needs a whole copy, which is too big.
            - Plain DDP scales throughput but not model size.
          wrong:
            - Data parallelism gives each GPU different layers and the same batch.
            - Data parallelism keeps its replicas in step by all-reducing their activations.
          near:
            - Data parallelism is the usual starting point.
          explanation: At 16 bytes a parameter, the state is about 1.1 TB.
          probe: Why not simply give each GPU a different slice of the batch?
        zh:
          text: 数据并行复制整个模型并 all-reduce 梯度，单靠它放不下这个模型。
          also:
            - 每张卡算不同的数据，但都要一份完整模型，太大了。
            - 普通 DDP 只能提高吞吐，不能解决模型大小。
          wrong:
            - 数据并行是每张卡放不同的层，喂同一批数据。
            - 数据并行靠 all-reduce 激活值让各个副本保持一致。
          near:
            - 一般都是从数据并行开始考虑。
          explanation: 按每个参数 16 字节算，训练状态约 1.1 TB。
          probe: 为什么不能只是让每张卡处理一批数据的不同部分？
      - id: shard
        weight: 3
        en:
          text: ZeRO or FSDP shards optimiser state, gradients and weights across data-parallel GPUs.
          also:
            - Each GPU keeps only a piece of the state and fetches the rest when needed.
            - Use fully sharded data parallelism, with all-gather and reduce-scatter.
          wrong:
            - ZeRO saves memory by quantising the optimiser state on every GPU.
            - FSDP shards only the dataset, and each GPU keeps the full model state.
          near:
            - ZeRO and FSDP are widely used at this scale.
          explanation: It removes redundant copies; sharding the weights adds communication.
          probe: Every replica holds the same Adam state. What can you do about that?
        zh:
          text: ZeRO 或 FSDP 把优化器状态、梯度和参数切分到各张数据并行的卡上。
          also:
            - 每张卡只存一部分状态，用到时再取。
            - 用 DeepSpeed ZeRO 分片，配合 all-gather 和 reduce-scatter。
          wrong:
            - ZeRO 是靠在每张卡上量化优化器状态来省显存的。
            - FSDP 只切分数据集，每张卡仍保留完整的模型状态。
          near:
            - 这个规模下 ZeRO 和 FSDP 用得很多。
          explanation: 它去掉了冗余副本，切分参数则会增加通信。
          probe: 每个副本都存着同样的 Adam 状态，对此你能做什么？
      - id: tensor
        weight: 3
        en:
          text: Tensor parallelism splits each layer and communicates constantly, so keep it within a machine.
          also:
            - Cut the matrices across the eight GPUs that have fast links.
            - TP needs all-reduces in every layer, so it runs over NVLink.
          wrong:
            - Tensor parallelism communicates only once per step, so it suits the slow network.
            - Tensor parallelism puts whole consecutive layers on different GPUs.
          near:
            - Where tensor parallelism goes needs some thought.
          explanation: Its communication sits on the critical path of each layer.
          probe: Which kind of split would you keep on the fast links, and why?
        zh:
          text: 张量并行切分每一层且通信频繁，所以应限制在机内。
          also:
            - 把矩阵切到有高速互联的八张卡上。
            - TP 每层都要 all-reduce，要走 NVLink。
          wrong:
            - 张量并行每一步只通信一次，适合放在慢的机间网络上。
            - 张量并行是把连续的整层分到不同的卡上。
          near:
            - 张量并行放在哪里需要斟酌。
          explanation: 它的通信位于每一层的关键路径上。
          probe: 哪一种切分你会限制在高速互联之内？为什么？
      - id: pipeline
        weight: 2
        en:
          text: Pipeline parallelism places groups of layers on different machines, with micro-batches to reduce idle time.
          also:
            - Each machine takes some layers and passes activations to the next.
            - Run PP across nodes and use micro-batches to shrink the bubble.
          wrong:
            - Pipeline parallelism splits each layer's matrices across the machines.
            - Pipeline stages sit idle least when the batch goes through as one big piece.
          near:
            - Pipeline parallelism brings scheduling questions of its own.
          explanation: Only activations and their gradients cross the stage boundaries.
          probe: Which split tolerates the slow network, and what inefficiency does it bring?
        zh:
          text: 流水线并行把不同的层放到不同机器上，并用小批次减少空闲。
          also:
            - 每台机器负责几层，把激活值传给下一台。
            - 跨节点用 PP，靠 micro-batch 减小 bubble。
          wrong:
            - 流水线并行是把每一层的矩阵切到不同机器上。
            - 整个 batch 不拆分、一次过流水线，空闲时间最少。
          near:
            - 流水线并行有它自己的调度问题。
          explanation: 跨越阶段边界的只有激活值和它们的梯度。
          probe: 哪一种切分能容忍较慢的网络？它会带来什么效率损失？
    misconceptions:
      - id: ddp-pools
        point: data
        en:
          text: Ordinary data parallelism pools the GPUs' memory, so a bigger model fits.
          also:
            - With DDP each GPU holds only its share of the weights.
          challenge: What does each GPU need in order to run a forward pass on its own examples?
          correction: In ordinary data parallelism every GPU holds the whole model. Only sharding or model parallelism reduces the state per GPU.
        zh:
          text: 普通的数据并行会把各卡显存合在一起，所以能放下更大的模型。
          also:
            - 用 DDP 时每张卡只存一部分权重。
          challenge: 每张卡要独立完成自己那份数据的前向计算，需要什么？
          correction: 普通的数据并行里，每张卡都要放下完整的模型。只有分片或模型并行才能减少每张卡上的状态。
    traps:
      - id: zero-one-weights
        weight: 2
        point: shard
        en:
          text: ZeRO stage 1 shards the model's parameters.
          also:
            - The first ZeRO stage splits the weights, and optimiser state only comes at stage three.
          fact: ZeRO stage 1 shards the optimiser state.
          why: Stage 2 adds gradients, and stage 3 adds parameters.
          check: What does ZeRO stage 1 shard?
          right: The optimiser state
          wrong: The model parameters
        zh:
          text: ZeRO-1 切分的是模型参数。
          also:
            - ZeRO 第一阶段先切权重，到第三阶段才切优化器状态。
          fact: ZeRO-1 切分的是优化器状态。
          why: ZeRO-2 再加上梯度，ZeRO-3 再加上参数。
          check: ZeRO-1 切分的是什么？
          right: 优化器状态
          wrong: 模型参数
      - id: zero-three-free
        weight: 2
        point: shard
        en:
          text: ZeRO stage 3 communicates less than plain data parallelism.
          also:
            - Full sharding cuts network traffic too, since each GPU only has its own slice.
          fact: ZeRO stage 3 communicates about 1.5 times as much as plain data parallelism.
          why: Parameters must be gathered for both the forward and backward passes.
          check: How does ZeRO stage 3's traffic compare with plain data parallelism's?
          right: It is higher
          wrong: It is lower
        zh:
          text: ZeRO-3 的通信量比普通数据并行小。
          also:
            - 全切分以后每张卡只有自己那一片，网络流量也跟着降了。
          fact: ZeRO-3 的通信量约为普通数据并行的 1.5 倍。
          why: 前向和反向都要先把参数 all-gather 回来。
          check: ZeRO-3 的通信量和普通数据并行比怎么样？
          right: 更大
          wrong: 更小
      - id: state-size
        weight: 2
        point: data
        en:
          text: The full Adam training state of a 70B model is about 140 GB.
          also:
            - Weights, gradients and optimiser together come to two bytes a parameter, so 140 gigs.
          fact: The full Adam training state of a 70B model is over a terabyte.
          why: Mixed-precision Adam takes about 16 bytes a parameter; 140 GB is just the weights.
          check: About how many bytes per parameter does mixed-precision Adam training need?
          right: Sixteen
          wrong: Two
        zh:
          text: 70B 模型用 Adam 训练，全部状态约 140 GB。
          also:
            - 权重、梯度加优化器，每个参数一共两字节，也就 140 个 G。
          fact: 70B 模型用 Adam 训练，全部状态超过 1 TB。
          why: 混合精度下每个参数约 16 字节，140 GB 只是权重。
          check: 混合精度加 Adam 训练，每个参数大约要多少字节？
          right: 16 字节
          wrong: 2 字节
      - id: stages-send-weights
        weight: 2
        point: pipeline
        en:
          text: Pipeline stages send their weights to the next stage.
          also:
            - At each stage boundary the layer parameters get shipped to the next machine.
          fact: Pipeline stages send activations forward and their gradients backward.
          why: The weights stay put, which keeps the traffic between machines low.
          check: What crosses a pipeline stage boundary in the forward pass?
          right: Activations
          wrong: Weights
        zh:
          text: 流水线的每一级把权重传给下一级。
          also:
            - 每到 stage 的边界，就把这几层的参数发给下一台机器。
          fact: 流水线各级向下一级传激活值，向上一级传它们的梯度。
          why: 权重留在原地，所以机间流量很小。
          check: 前向传播时，跨过流水线边界的是什么？
          right: 激活值
          wrong: 权重
      - id: more-stages-less-bubble
        weight: 2
        point: pipeline
        en:
          text: Adding pipeline stages shrinks the bubble for the same number of micro-batches.
          also:
            - To cut the idle time I would just spread the pipeline over more machines.
          fact: Adding pipeline stages enlarges the bubble for the same number of micro-batches.
          why: A deeper pipeline takes longer to fill and drain.
          check: With micro-batches fixed, what does a deeper pipeline do to the idle share?
          right: Raises it
          wrong: Lowers it
        zh:
          text: 小批数量不变时，增加流水线级数能缩小气泡。
          also:
            - 想减少空转，把流水线铺到更多机器上就行。
          fact: 小批数量不变时，增加流水线级数会让气泡变大。
          why: 流水线越深，填满和排空花的时间越长。
          check: 小批数量不变，流水线加深后空闲占比会怎样？
          right: 上升
          wrong: 下降
      - id: ring-linear
        weight: 1
        point: data
        en:
          text: In ring all-reduce, each GPU's traffic grows linearly with the GPU count.
          also:
            - Double the GPUs in the ring and each one sends twice the bytes.
          fact: In ring all-reduce, each GPU sends at most about twice the gradient size.
          why: The number of steps grows, but the chunks get smaller.
          check: How does per-GPU traffic change as a large all-reduce ring grows?
          right: It stays nearly constant
          wrong: It grows in proportion
        zh:
          text: ring all-reduce 里，每张卡的通信量随卡数线性增长。
          also:
            - 环上的卡多一倍，每张卡要发的数据也多一倍。
          fact: ring all-reduce 里，每张卡最多发送约两倍梯度大小的数据。
          why: 步数变多了，但每一块也变小了。
          check: 卡数很多时再加卡，ring all-reduce 的单卡通信量怎么变？
          right: 基本不变
          wrong: 成比例增长
      - id: batch-all-gpus
        weight: 1
        en:
          text: In 3D parallelism, the global batch is the per-replica batch times all the GPUs.
          also:
            - With eight-way tensor and four-way pipeline, I still multiply the local batch by 256.
          fact: In 3D parallelism, the global batch is the per-replica batch times the data-parallel degree.
          why: GPUs in one tensor or pipeline group work on the same samples.
          check: What multiplies the per-replica batch to give the global batch?
          right: The data-parallel degree
          wrong: The total GPU count
        zh:
          text: 3D 并行下，全局批大小等于单副本批大小乘以总卡数。
          also:
            - 八路张量、四路流水线，全局 batch 还是本地 batch 乘 256。
          fact: 3D 并行下，全局批大小等于单副本批大小乘以数据并行度。
          why: 同一个张量组或流水线组里的卡处理的是同一批样本。
          check: 单副本批大小乘以什么得到全局批大小？
          right: 数据并行度
          wrong: GPU 总数
    stretch:
      en:
        probe: At this scale a machine fails every few days. How do you keep the lost time small?
        text: Write sharded checkpoints often and asynchronously, and restart automatically on spare machines.
        also:
          - Checkpoint weights, optimiser and data position in the background, and resume elastically.
        explanation: One failure stops a synchronous job, so the loss is the restart time plus the work since the last checkpoint.
      zh:
        probe: 这种规模下每隔几天就会坏一台机器，怎么把损失的时间降到最小？
        text: 频繁地异步保存分片检查点，并在备用机器上自动重启。
        also:
          - 后台保存权重、优化器和数据进度的 checkpoint，自动断点续训。
        explanation: 一台故障就会让同步训练停下，损失是重启时间加上次检查点之后的工作。
