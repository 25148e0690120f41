<?xml version='1.0' encoding='UTF-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Surtitle</name>
    <message>
      <source>%1 %2, which is more than Surtitle reads.</source>
      <translation>%1 %2，超出了 Surtitle 的读取上限。</translation>
    </message>
    <message>
      <source>%1 %2. Its last picture stays.</source>
      <translation>%1 %2。将停留在最后一帧。</translation>
    </message>
    <message>
      <source>%1 Captions resume when it is back.</source>
      <translation>%1恢复后字幕会自动继续。</translation>
    </message>
    <message>
      <source>%1 It is skipped for %2.</source>
      <translation>%1处理 %2 时已将其跳过。</translation>
    </message>
    <message>
      <source>%1 It is skipped.</source>
      <translation>%1已将其跳过。</translation>
    </message>
    <message>
      <source>%1 It may be %2 script. %3</source>
      <translation>%1可能是 %2 文字。%3</translation>
    </message>
    <message>
      <source>%1 It runs on %2, which is %3 times as fast as the CPU.</source>
      <translation>%1它在 %2 上运行，速度是 CPU 的 %3 倍。</translation>
    </message>
    <message>
      <source>%1 It runs on the CPU, which is %2 times as fast as %3.</source>
      <translation>%1它在 CPU 上运行，速度是 %3 的 %2 倍。</translation>
    </message>
    <message>
      <source>%1 Its terms are not being used.</source>
      <translation>%1其中的术语未被使用。</translation>
    </message>
    <message>
      <source>%1 That part stays as it was.</source>
      <translation>%1这一部分保留原文。</translation>
    </message>
    <message>
      <source>%1 The captions go on with the spoken words.</source>
      <translation>%1字幕将继续显示原话。</translation>
    </message>
    <message>
      <source>%1 Translation carries on without it for now.</source>
      <translation>%1暂时不使用它，翻译照常进行。</translation>
    </message>
    <message>
      <source>%1 and %2</source>
      <translation>%1和%2</translation>
    </message>
    <message>
      <source>%1 arrived with the wrong hash, so it was discarded.</source>
      <translation>%1 的哈希值不对，已将其丢弃。</translation>
    </message>
    <message>
      <source>%1 cannot recognise spoken %2.</source>
      <translation>%1 无法识别%2语音。</translation>
    </message>
    <message>
      <source>%1 cannot start: %2</source>
      <translation>%1 无法启动：%2</translation>
    </message>
    <message>
      <source>%1 cannot translate %2. It covers %3.</source>
      <translation>%1 无法翻译%2。它支持%3。</translation>
    </message>
    <message>
      <source>%1 characters without a space were left as they are.</source>
      <translation>连续 %1 个字符没有空格，已保留原样。</translation>
    </message>
    <message>
      <source>%1 cores; %2 of memory, %3 free.</source>
      <translation>%1 个核心；内存 %2，可用 %3。</translation>
    </message>
    <message>
      <source>%1 could not translate the test sentences. Do not rely on it.</source>
      <translation>%1 未能翻译测试句子。请勿依赖它。</translation>
    </message>
    <message>
      <source>%1 covers %2, not %3</source>
      <translation>%1 支持%2，不支持%3</translation>
    </message>
    <message>
      <source>%1 crashed or hung while it was imported.</source>
      <translation>%1 在加载时崩溃或卡住。</translation>
    </message>
    <message>
      <source>%1 failed (%2).</source>
      <translation>%1 出错了（%2）。</translation>
    </message>
    <message>
      <source>%1 failed.</source>
      <translation>%1 出错了。</translation>
    </message>
    <message>
      <source>%1 failed. %2</source>
      <translation>%1 出错了。%2</translation>
    </message>
    <message>
      <source>%1 files are not supported</source>
      <translation>不支持 %1 文件</translation>
    </message>
    <message>
      <source>%1 files are waiting.</source>
      <translation>%1 个文件正在等待。</translation>
    </message>
    <message>
      <source>%1 finding</source>
      <translation>%1问题</translation>
    </message>
    <message>
      <source>%1 flagged by the checks.</source>
      <translation>%1 被检查标出。</translation>
    </message>
    <message>
      <source>%1 graphics</source>
      <translation>%1 显卡</translation>
    </message>
    <message>
      <source>%1 has a manifest that Surtitle cannot use (%2: %3).</source>
      <translation>%1 的清单无法使用（%2：%3）。</translation>
    </message>
    <message>
      <source>%1 has a part that unpacks to over %2 MB.</source>
      <translation>%1 中有一部分解压后超过 %2 MB。</translation>
    </message>
    <message>
      <source>%1 has a wrong value</source>
      <translation>%1 的值有误</translation>
    </message>
    <message>
      <source>%1 has another model named %2 than this computer. Remove this one first.</source>
      <translation>%1 中名为 %2 的模型与本机的不同。请先移除本机的模型。</translation>
    </message>
    <message>
      <source>%1 has been changed or damaged. Copy it again.</source>
      <translation>%1 已被改动或损坏。请重新复制。</translation>
    </message>
    <message>
      <source>%1 has been changed since it was signed.</source>
      <translation>%1 在签名之后被改动过。</translation>
    </message>
    <message>
      <source>%1 has been changed: files were added to it or taken out.</source>
      <translation>%1 已被改动：其中的文件有增减。</translation>
    </message>
    <message>
      <source>%1 has been changed: it is longer than what was signed.</source>
      <translation>%1 已被改动：它比签名时更长。</translation>
    </message>
    <message>
      <source>%1 has been changed: it was unpacked and zipped again.</source>
      <translation>%1 已被改动：它被解压后又重新压缩过。</translation>
    </message>
    <message>
      <source>%1 has been changed: its hash is not the one that was signed.</source>
      <translation>%1 已被改动：其哈希值与签名时不同。</translation>
    </message>
    <message>
      <source>%1 has been moved or deleted.</source>
      <translation>%1 已被移动或删除。</translation>
    </message>
    <message>
      <source>%1 has changed since it was translated. Translate it again.</source>
      <translation>%1 在翻译之后有改动。请重新翻译。</translation>
    </message>
    <message>
      <source>%1 has no audio.</source>
      <translation>%1 中没有音频。</translation>
    </message>
    <message>
      <source>%1 has no chat template, so it cannot be asked to translate.</source>
      <translation>%1 没有对话模板，因此无法让它翻译。</translation>
    </message>
    <message>
      <source>%1 has no column named “%2”. Its columns are: %3.</source>
      <translation>%1 没有名为“%2”的列。现有的列：%3。</translation>
    </message>
    <message>
      <source>%1 has no pages.</source>
      <translation>%1 中没有页面。</translation>
    </message>
    <message>
      <source>%1 has no text to translate.</source>
      <translation>%1 中没有可翻译的文本。</translation>
    </message>
    <message>
      <source>%1 has no video.</source>
      <translation>%1 中没有视频。</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 中是二进制数据，不是文本。</translation>
    </message>
    <message>
      <source>%1 holds no file to translate.</source>
      <translation>%1 中没有可翻译的文件。</translation>
    </message>
    <message>
      <source>%1 holds no picture that can be played. The limit is 7680 × 4320.</source>
      <translation>%1 中没有可播放的画面。上限为 7680 × 4320。</translation>
    </message>
    <message>
      <source>%1 holds no sound that can be played.</source>
      <translation>%1 中没有可播放的声音。</translation>
    </message>
    <message>
      <source>%1 holds no subtitles: no text with a start and an end time was found in it.</source>
      <translation>%1 中没有字幕：没有找到带起止时间的文字。</translation>
    </message>
    <message>
      <source>%1 holds no terms. It needs a source and a target column.</source>
      <translation>%1 中没有术语。它需要原文和译文两列。</translation>
    </message>
    <message>
      <source>%1 in %2</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>%1 in %2. %3</source>
      <translation>%1，%2。%3</translation>
    </message>
    <message>
      <source>%1 is a damaged or cut-off GGUF file. Download it again.</source>
      <translation>%1 是已损坏或不完整的 GGUF 文件。请重新下载。</translation>
    </message>
    <message>
      <source>%1 is a recording, which needs a speech model.</source>
      <translation>%1 是录音或视频，需要语音模型。</translation>
    </message>
    <message>
      <source>%1 is a zip archive, but not an EPUB book.</source>
      <translation>%1 是 ZIP 压缩包，但不是 EPUB 电子书。</translation>
    </message>
    <message>
      <source>%1 is already in %2.%3</source>
      <translation>%1 已经是%2。%3</translation>
    </message>
    <message>
      <source>%1 is already the key for “%2”.</source>
      <translation>%1 已是“%2”的快捷键。</translation>
    </message>
    <message>
      <source>%1 is an original, and Surtitle never replaces one.</source>
      <translation>%1 是原件，Surtitle 从不替换原件。</translation>
    </message>
    <message>
      <source>%1 is another kind of model (%2, where %3 is expected).</source>
      <translation>%1 是另一类模型（应为 %3，实为 %2）。</translation>
    </message>
    <message>
      <source>%1 is copy-protected (DRM), so its text cannot be read.</source>
      <translation>%1 有版权保护（DRM），无法读取其文字。</translation>
    </message>
    <message>
      <source>%1 is cut off at %2. What came before that was captioned.</source>
      <translation>%1 在 %2 处中断。此前的部分已生成字幕。</translation>
    </message>
    <message>
      <source>%1 is cut off or damaged: its manifest is not valid JSON.</source>
      <translation>%1 不完整或已损坏：其清单不是有效的 JSON。</translation>
    </message>
    <message>
      <source>%1 is cut off. Copy it again.</source>
      <translation>%1 不完整。请重新复制。</translation>
    </message>
    <message>
      <source>%1 is cut off. Save or download it again.</source>
      <translation>%1 不完整。请重新保存或下载。</translation>
    </message>
    <message>
      <source>%1 is cut off: it has %2 of %3 bytes.</source>
      <translation>%1 不完整：应有 %3 字节，只有 %2 字节。</translation>
    </message>
    <message>
      <source>%1 is damaged in places. The rest was captioned.</source>
      <translation>%1 有几处损坏。其余部分已生成字幕。</translation>
    </message>
    <message>
      <source>%1 is damaged or cut off (%2).</source>
      <translation>%1 已损坏或不完整（%2）。</translation>
    </message>
    <message>
      <source>%1 is damaged or cut off, or is not a recording.</source>
      <translation>%1 已损坏、不完整，或者不是录音。</translation>
    </message>
    <message>
      <source>%1 is damaged or cut off, or is not a video.</source>
      <translation>%1 已损坏、不完整，或者不是视频。</translation>
    </message>
    <message>
      <source>%1 is damaged or cut off. `surtitle captions --input` can caption what is left.</source>
      <translation>%1 已损坏或不完整。`surtitle captions --input` 可为剩余部分生成字幕。</translation>
    </message>
    <message>
      <source>%1 is damaged or is not a TMX file: %2.</source>
      <translation>%1 已损坏或不是 TMX 文件：%2。</translation>
    </message>
    <message>
      <source>%1 is damaged or is not an XLSX workbook.</source>
      <translation>%1 已损坏或不是 XLSX 工作簿。</translation>
    </message>
    <message>
      <source>%1 is damaged or is not an image. Surtitle reads %2.</source>
      <translation>%1 已损坏或不是图片。Surtitle 可以读取 %2。</translation>
    </message>
    <message>
      <source>%1 is damaged, locked or in an old format. Save it as XLSX or CSV.</source>
      <translation>%1 已损坏、已加密或格式过旧。请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
      <source>%1 is damaged, or is not %2.</source>
      <translation>%1 已损坏，或者不是%2。</translation>
    </message>
    <message>
      <source>%1 is damaged, or is not the kind of file that its name says.</source>
      <translation>%1 已损坏，或者文件类型与名称不符。</translation>
    </message>
    <message>
      <source>%1 is damaged. Save or download it again.</source>
      <translation>%1 已损坏。请重新保存或下载。</translation>
    </message>
    <message>
      <source>%1 is damaged: Office files may not declare XML entities.</source>
      <translation>%1 已损坏：Office 文件不得声明 XML 实体。</translation>
    </message>
    <message>
      <source>%1 is damaged: a quotation mark in row %2 is never closed.</source>
      <translation>%1 已损坏：第 %2 行的引号没有闭合。</translation>
    </message>
    <message>
      <source>%1 is damaged: it does not say where its contents are.</source>
      <translation>%1 已损坏：没有说明内容的位置。</translation>
    </message>
    <message>
      <source>%1 is damaged: it holds a value that Office does not allow.</source>
      <translation>%1 已损坏：其中含有 Office 不允许的值。</translation>
    </message>
    <message>
      <source>%1 is damaged: its XML cannot be read.</source>
      <translation>%1 已损坏：无法读取其 XML。</translation>
    </message>
    <message>
      <source>%1 is damaged: its main part is missing.</source>
      <translation>%1 已损坏：缺少主体部分。</translation>
    </message>
    <message>
      <source>%1 is damaged: its part %2 is missing.</source>
      <translation>%1 已损坏：缺少其中的 %2。</translation>
    </message>
    <message>
      <source>%1 is damaged: one of its slides or sheets is missing.</source>
      <translation>%1 已损坏：缺少某张幻灯片或工作表。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 是空的。</translation>
    </message>
    <message>
      <source>%1 is in a format that needs a newer Surtitle.</source>
      <translation>%1 的格式需要更新版本的 Surtitle。</translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>缺少 %1</translation>
    </message>
    <message>
      <source>%1 is nested more than %2 levels deep.</source>
      <translation>%1 的嵌套超过 %2 层。</translation>
    </message>
    <message>
      <source>%1 is no longer prepared.</source>
      <translation>%1 已不在准备好的文稿中。</translation>
    </message>
    <message>
      <source>%1 is not a GGUF model file.</source>
      <translation>%1 不是 GGUF 模型文件。</translation>
    </message>
    <message>
      <source>%1 is not a PDF, though its name says so.</source>
      <translation>%1 虽然名为 PDF，实际上不是。</translation>
    </message>
    <message>
      <source>%1 is not a Surtitle pack.</source>
      <translation>%1 不是 Surtitle 模型包。</translation>
    </message>
    <message>
      <source>%1 is not a Surtitle pack: it has no manifest.</source>
      <translation>%1 不是 Surtitle 模型包：其中没有清单。</translation>
    </message>
    <message>
      <source>%1 is not a deck. Prepare takes a PPTX or PDF file.</source>
      <translation>%1 不是演示文稿。“准备”只接受 PPTX 或 PDF 文件。</translation>
    </message>
    <message>
      <source>%1 is not a readable table: %2.</source>
      <translation>%1 不是可读的表格：%2。</translation>
    </message>
    <message>
      <source>%1 is not an Ed25519 private key in a PEM file without a password.</source>
      <translation>%1 不是无密码的 PEM 格式 Ed25519 私钥。</translation>
    </message>
    <message>
      <source>%1 is not an ordinary file.</source>
      <translation>%1 不是普通文件。</translation>
    </message>
    <message>
      <source>%1 is not installed. `surtitle models get %2` fetches it.</source>
      <translation>尚未安装 %1。可用 `surtitle models get %2` 下载。</translation>
    </message>
    <message>
      <source>%1 is not signed.</source>
      <translation>%1 没有签名。</translation>
    </message>
    <message>
      <source>%1 is not text in an encoding that Surtitle knows. Save it as UTF-8.</source>
      <translation>%1 不是 Surtitle 所知编码的文本。请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>%1 is not the kind of file that its name says: it is %2.</source>
      <translation>%1 的类型与名称不符：它是%2。</translation>
    </message>
    <message>
      <source>%1 is not valid JSON: %2.</source>
      <translation>%1 不是有效的 JSON：%2。</translation>
    </message>
    <message>
      <source>%1 is older than what is installed: it has revision %2 of %3, and this computer has revision %4.</source>
      <translation>%1 比已安装的旧：其中 %3 为第 %2 版，而本机已是第 %4 版。</translation>
    </message>
    <message>
      <source>%1 is packed in a way that its format does not allow. Save it again.</source>
      <translation>%1 的压缩方式不符合其格式。请重新保存。</translation>
    </message>
    <message>
      <source>%1 is protected by a password. Save a copy without one, and translate that.</source>
      <translation>%1 受密码保护。请另存一份没有密码的副本再翻译。</translation>
    </message>
    <message>
      <source>%1 is protected by a password. Save a copy without one.</source>
      <translation>%1 受密码保护。请另存一份没有密码的副本。</translation>
    </message>
    <message>
      <source>%1 is really %2. Change its name to end in %3.</source>
      <translation>%1 实际上是%2。请把文件名改为以 %3 结尾。</translation>
    </message>
    <message>
      <source>%1 is really a %2 file.</source>
      <translation>%1 实际上是 %2 文件。</translation>
    </message>
    <message>
      <source>%1 is saved. The computer that imports it should show the key %2.</source>
      <translation>%1 已保存。导入它的电脑应显示密钥 %2。</translation>
    </message>
    <message>
      <source>%1 is signed with the key %2, which is not trusted.</source>
      <translation>%1 由密钥 %2 签名，该密钥不受信任。</translation>
    </message>
    <message>
      <source>%1 is signed with the key %2, which this computer does not know. The computer that exported it showed its key; go on only if they are the same.</source>
      <translation>%1 由密钥 %2 签名，本机不认识该密钥。导出它的电脑显示过密钥；两者一致才请继续。</translation>
    </message>
    <message>
      <source>%1 is tested when it is first used.</source>
      <translation>%1 会在首次使用时接受测试。</translation>
    </message>
    <message>
      <source>%1 is the original, which Surtitle never changes. Choose another name.</source>
      <translation>%1 是原件，Surtitle 从不改动原件。请换一个名称。</translation>
    </message>
    <message>
      <source>%1 is too large. The limit is %2 MB.</source>
      <translation>%1 太大，上限为 %2 MB。</translation>
    </message>
    <message>
      <source>%1 is too large. The limit is %2 megapixels, and %3 pixels a side.</source>
      <translation>%1 太大。上限为 %2 百万像素，每边 %3 像素。</translation>
    </message>
    <message>
      <source>%1 is too large: it needs about %2 GB of memory, and Surtitle can use %3 GB. Split it into smaller files.</source>
      <translation>%1 太大：约需 %2 GB 内存，而 Surtitle 可用 %3 GB。请拆成较小的文件。</translation>
    </message>
    <message>
      <source>%1 is too large: it unpacks to more than %2 GB.</source>
      <translation>%1 太大：解压后超过 %2 GB。</translation>
    </message>
    <message>
      <source>%1 is under the %2. %3</source>
      <translation>%1 采用 %2 许可。%3</translation>
    </message>
    <message>
      <source>%1 jobs are selected.</source>
      <translation>已选择 %1 个任务。</translation>
    </message>
    <message>
      <source>%1 keeps changing. Try again when it has been saved for good.</source>
      <translation>%1 一直在变化。请在保存完毕后重试。</translation>
    </message>
    <message>
      <source>%1 languages</source>
      <translation>%1 种语言</translation>
    </message>
    <message>
      <source>%1 more passage</source>
      <translation>%1 个其他段落</translation>
    </message>
    <message>
      <source>%1 more passages</source>
      <translation>%1 个其他段落</translation>
    </message>
    <message>
      <source>%1 more remark</source>
      <translation>%1 条其他说明</translation>
    </message>
    <message>
      <source>%1 more remarks</source>
      <translation>%1 条其他说明</translation>
    </message>
    <message>
      <source>%1 must hold a list of objects, or one object from source to target.</source>
      <translation>%1 必须是对象列表，或一个由原文到译文的对象。</translation>
    </message>
    <message>
      <source>%1 names %2, which holds no certificate.</source>
      <translation>%1 指向 %2，但其中没有证书。</translation>
    </message>
    <message>
      <source>%1 needs LibreOffice, which is not installed. Install it, or open the file in the program that made it, choose Save As, pick the %2 format, and translate that copy.</source>
      <translation>%1 需要 LibreOffice，但尚未安装。请安装它；或用创建该文件的程序打开，选择“另存为”，存成 %2 格式，再翻译那份副本。</translation>
    </message>
    <message>
      <source>%1 needs a password.</source>
      <translation>%1 需要密码。</translation>
    </message>
    <message>
      <source>%1 not translated: %2 %3</source>
      <translation>%1 未翻译：%2 %3</translation>
    </message>
    <message>
      <source>%1 other languages</source>
      <translation>另外 %1 种语言</translation>
    </message>
    <message>
      <source>%1 passage</source>
      <translation>%1 个段落</translation>
    </message>
    <message>
      <source>%1 passages</source>
      <translation>%1 个段落</translation>
    </message>
    <message>
      <source>%1 passed its test, with %2.</source>
      <translation>%1 通过了测试，包括%2。</translation>
    </message>
    <message>
      <source>%1 reading pack</source>
      <translation>%1识字包</translation>
    </message>
    <message>
      <source>%1 reading packs</source>
      <translation>%1 个识字包</translation>
    </message>
    <message>
      <source>%1 refused the download (%2).</source>
      <translation>%1 拒绝了下载（%2）。</translation>
    </message>
    <message>
      <source>%1 remark</source>
      <translation>%1 条说明</translation>
    </message>
    <message>
      <source>%1 remarks</source>
      <translation>%1 条说明</translation>
    </message>
    <message>
      <source>%1 should be a number of seconds, up to 3600.</source>
      <translation>%1 应为秒数，最多 3600。</translation>
    </message>
    <message>
      <source>%1 suits this computer: %2.</source>
      <translation>%1 适合本机：%2。</translation>
    </message>
    <message>
      <source>%1 takes no %2.</source>
      <translation>%1 不支持%2。</translation>
    </message>
    <message>
      <source>%1 term%2.</source>
      <translation>%1 条术语%2。</translation>
    </message>
    <message>
      <source>%1 terms</source>
      <translation>%1 条术语</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1译%2</translation>
    </message>
    <message>
      <source>%1 to %2 and %3</source>
      <translation>%1译%2和%3</translation>
    </message>
    <message>
      <source>%1 to check, shown first.</source>
      <translation>%1 处待检查，已排在前面。</translation>
    </message>
    <message>
      <source>%1 tokens a second</source>
      <translation>每秒 %1 个词元</translation>
    </message>
    <message>
      <source>%1 translates, but it failed with %2. Surtitle leaves that out of its prompts.</source>
      <translation>%1 可以翻译，但未通过%2的测试。Surtitle 不会在提示中使用这些内容。</translation>
    </message>
    <message>
      <source>%1 translations are in %2.</source>
      <translation>%1 条译文已保存到 %2。</translation>
    </message>
    <message>
      <source>%1 types a character in your keyboard layout.</source>
      <translation>在您的键盘布局中，%1 用于输入字符。</translation>
    </message>
    <message>
      <source>%1 unpacks to more than %2 MB.</source>
      <translation>%1 解压后超过 %2 MB。</translation>
    </message>
    <message>
      <source>%1 was not updated. %2</source>
      <translation>%1 未更新。%2</translation>
    </message>
    <message>
      <source>%1 writes %2.</source>
      <translation>%1 输出的是%2。</translation>
    </message>
    <message>
      <source>%1 “%2”. Choose: %3.</source>
      <translation>%1“%2”。可选：%3。</translation>
    </message>
    <message>
      <source>%1!%2, comment</source>
      <translation>%1!%2，批注</translation>
    </message>
    <message>
      <source>%1, %2, %3 licence</source>
      <translation>%1，%2，%3 许可</translation>
    </message>
    <message>
      <source>%1, about %2 s left</source>
      <translation>%1，约剩 %2 秒</translation>
    </message>
    <message>
      <source>%1, about %2%3 min left</source>
      <translation>%1，约剩 %2%3 分钟</translation>
    </message>
    <message>
      <source>%1, alt text</source>
      <translation>%1，替代文字</translation>
    </message>
    <message>
      <source>%1, chart</source>
      <translation>%1，图表</translation>
    </message>
    <message>
      <source>%1, comments</source>
      <translation>%1，批注</translation>
    </message>
    <message>
      <source>%1, margins</source>
      <translation>%1，页眉页脚</translation>
    </message>
    <message>
      <source>%1, notes</source>
      <translation>%1，备注</translation>
    </message>
    <message>
      <source>%1, revision %2</source>
      <translation>%1，第 %2 版</translation>
    </message>
    <message>
      <source>%1, row</source>
      <translation>%1，行</translation>
    </message>
    <message>
      <source>%1, so for now Surtitle %2.</source>
      <translation>%1，因此 Surtitle 暂时%2。</translation>
    </message>
    <message>
      <source>%1, so the demo translates into German.</source>
      <translation>%1，因此演示将翻译成德语。</translation>
    </message>
    <message>
      <source>%1, text box</source>
      <translation>%1，文本框</translation>
    </message>
    <message>
      <source>%1: It is above the header, so it was not read.</source>
      <translation>%1：位于表头之上，因此未读取。</translation>
    </message>
    <message>
      <source>%1: “%2” is already “%3”, so “%4” is switched off.</source>
      <translation>%1：“%2”已译为“%3”，因此停用了“%4”。</translation>
    </message>
    <message>
      <source>%1: “%2” is “%3” here but %4.</source>
      <translation>%1：“%2”在此为“%3”，但另有 %4。</translation>
    </message>
    <message>
      <source>(%1 of %2 layers)</source>
      <translation>（%2 层中的 %1 层）</translation>
    </message>
    <message>
      <source>(not translated)</source>
      <translation>（不翻译）</translation>
    </message>
    <message>
      <source>(on Debian or Ubuntu: %1).</source>
      <translation>（在 Debian 或 Ubuntu 上：%1）。</translation>
    </message>
    <message>
      <source>, %1 of %2 free</source>
      <translation>，共 %2，可用 %1</translation>
    </message>
    <message>
      <source>, %1 to check</source>
      <translation>，%1 处待检查</translation>
    </message>
    <message>
      <source>A chart's labels have grown, and may leave less room for the chart. Check how it looks.</source>
      <translation>图表的标签变长了，可能挤占图表的空间。请检查效果。</translation>
    </message>
    <message>
      <source>A chord that types a character with AltGr is not used.</source>
      <translation>不会使用借助 AltGr 输入字符的组合键。</translation>
    </message>
    <message>
      <source>A folder or web address with updates</source>
      <translation>存放更新的文件夹或网址</translation>
    </message>
    <message>
      <source>A hotkey could not be set up. Another program may be using it.</source>
      <translation>有快捷键未能设置。可能已被其他程序占用。</translation>
    </message>
    <message>
      <source>A model is downloaded once. After that, Surtitle needs no network.</source>
      <translation>模型只需下载一次，之后 Surtitle 无需联网。</translation>
    </message>
    <message>
      <source>A picture on page %1</source>
      <translation>第 %1 页的图片</translation>
    </message>
    <message>
      <source>A public key is 64 digits and letters from a to f, or a .pub file that holds them.</source>
      <translation>公钥是由数字和 a 至 f 组成的 64 个字符，或含有这些字符的 .pub 文件。</translation>
    </message>
    <message>
      <source>A region lies outside the screens.</source>
      <translation>有区域位于屏幕之外。</translation>
    </message>
    <message>
      <source>A segment stopped the engine twice, so it was left untranslated.</source>
      <translation>有一段文本两次使引擎停止，因此未翻译。</translation>
    </message>
    <message>
      <source>A term is longer than %1 characters.</source>
      <translation>有术语超过 %1 个字符。</translation>
    </message>
    <message>
      <source>A text box kept its size. Check that its longer text still fits.</source>
      <translation>文本框大小未变。请检查变长的文字是否放得下。</translation>
    </message>
    <message>
      <source>A translated content control is no longer tied to the document's properties.</source>
      <translation>翻译后的内容控件不再与文档属性关联。</translation>
    </message>
    <message>
      <source>A translation may not fit its box, even at the smallest readable size.</source>
      <translation>即使缩到最小的可读字号，译文也可能放不进文本框。</translation>
    </message>
    <message>
      <source>A translation was left out, because Excel allows only %1 characters there.</source>
      <translation>有一处译文被略去，因为 Excel 在该处只允许 %1 个字符。</translation>
    </message>
    <message>
      <source>Accept and download</source>
      <translation>接受并下载</translation>
    </message>
    <message>
      <source>Accept and import</source>
      <translation>接受并导入</translation>
    </message>
    <message>
      <source>Add a file…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>添加文件夹</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>添加文件夹…</translation>
    </message>
    <message>
      <source>Add a term below, or import a file.</source>
      <translation>请在下方添加术语，或导入文件。</translation>
    </message>
    <message>
      <source>Add files</source>
      <translation>添加文件</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add the term</source>
      <translation>添加术语</translation>
    </message>
    <message>
      <source>Add the terms in %1 to the glossary?</source>
      <translation>要把 %1 中的术语加入术语表吗？</translation>
    </message>
    <message>
      <source>Added %1 of the terms in %2.</source>
      <translation>已添加 %2 中的 %1 条术语。</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>Also into</source>
      <translation>同时译成</translation>
    </message>
    <message>
      <source>Alt</source>
      <translation>Alt</translation>
    </message>
    <message>
      <source>Always on</source>
      <translation>始终开启</translation>
    </message>
    <message>
      <source>An embedded file was not translated.</source>
      <translation>嵌入的文件未翻译。</translation>
    </message>
    <message>
      <source>An embedded object was not translated.</source>
      <translation>嵌入的对象未翻译。</translation>
    </message>
    <message>
      <source>An empty translation is not saved.</source>
      <translation>空的译文不会保存。</translation>
    </message>
    <message>
      <source>An installed package</source>
      <translation>某个已安装的软件包</translation>
    </message>
    <message>
      <source>An update is ready: %1.</source>
      <translation>有可用的更新：%1。</translation>
    </message>
    <message>
      <source>And %1 more.</source>
      <translation>以及另外 %1 项。</translation>
    </message>
    <message>
      <source>And %1.</source>
      <translation>以及 %1。</translation>
    </message>
    <message>
      <source>Another Surtitle has it</source>
      <translation>另一个 Surtitle 正在处理</translation>
    </message>
    <message>
      <source>Another copy of Surtitle is %1 %2.</source>
      <translation>另一个 Surtitle 正在%1 %2。</translation>
    </message>
    <message>
      <source>Another copy of Surtitle is working on %1.</source>
      <translation>另一个 Surtitle 正在处理 %1。</translation>
    </message>
    <message>
      <source>Another download is still running.</source>
      <translation>还有另一项下载在进行。</translation>
    </message>
    <message>
      <source>Another language…</source>
      <translation>其他语言…</translation>
    </message>
    <message>
      <source>Another program is reading the %1, so traces may remain. Try again.</source>
      <translation>其他程序正在读取%1，可能留有痕迹。请重试。</translation>
    </message>
    <message>
      <source>Another program uses %1.</source>
      <translation>其他程序正在使用 %1。</translation>
    </message>
    <message>
      <source>Another task on the Models page is still running.</source>
      <translation>“模型”页上还有另一项任务在进行。</translation>
    </message>
    <message>
      <source>Any text in a vector or damaged picture was not read.</source>
      <translation>矢量图或已损坏图片中的文字未被识别。</translation>
    </message>
    <message>
      <source>Any text inside pictures was not translated.</source>
      <translation>图片中的文字未翻译。</translation>
    </message>
    <message>
      <source>Anything said then has no caption.</source>
      <translation>这段时间的讲话没有字幕。</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Background</source>
      <translation>背景</translation>
    </message>
    <message>
      <source>Backspace switches it off. Esc keeps it.</source>
      <translation>按 Backspace 关闭此快捷键，按 Esc 保持不变。</translation>
    </message>
    <message>
      <source>Beside the original</source>
      <translation>原件旁边</translation>
    </message>
    <message>
      <source>Bilingual</source>
      <translation>双语</translation>
    </message>
    <message>
      <source>Book details</source>
      <translation>图书信息</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>两者</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>By keyboard: arrows move, Shift and arrows select, Enter translates.</source>
      <translation>使用键盘：方向键移动，Shift 加方向键选择，Enter 翻译。</translation>
    </message>
    <message>
      <source>Camera %1</source>
      <translation>摄像头 %1</translation>
    </message>
    <message>
      <source>Camera %1 gives no picture. Another program may be using it.</source>
      <translation>摄像头 %1 没有画面。可能有其他程序正在使用它。</translation>
    </message>
    <message>
      <source>Camera %1 gives no picture. Check that it is plugged in, that no other program is using it, and that the system's privacy settings allow it.</source>
      <translation>摄像头 %1 没有画面。请确认它已插好、未被其他程序占用，并且系统的隐私设置允许使用。</translation>
    </message>
    <message>
      <source>Camera %1 was disconnected. Plug it in again to go on.</source>
      <translation>摄像头 %1 已断开。重新插上即可继续。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancel the download</source>
      <translation>取消下载</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>Cannot %1 %2. It may be damaged (%3).</source>
      <translation>无法%1 %2。文件可能已损坏（%3）。</translation>
    </message>
    <message>
      <source>Cannot change what starts at login: %1.</source>
      <translation>无法更改登录启动项：%1。</translation>
    </message>
    <message>
      <source>Cannot connect to PipeWire. Check that it is installed and running.</source>
      <translation>无法连接 PipeWire。请确认它已安装并正在运行。</translation>
    </message>
    <message>
      <source>Cannot export as %1. End the name in .csv, .tsv, .xlsx or .json.</source>
      <translation>无法导出为 %1。文件名请以 .csv、.tsv、.xlsx 或 .json 结尾。</translation>
    </message>
    <message>
      <source>Cannot load %1: %2.</source>
      <translation>无法加载 %1：%2。</translation>
    </message>
    <message>
      <source>Cannot open %1: %2.</source>
      <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
      <source>Cannot open the display “%1”.</source>
      <translation>无法打开显示器“%1”。</translation>
    </message>
    <message>
      <source>Cannot reach %1 (%2).</source>
      <translation>无法连接 %1（%2）。</translation>
    </message>
    <message>
      <source>Cannot reach the proxy at %1 (%2).</source>
      <translation>无法连接代理 %1（%2）。</translation>
    </message>
    <message>
      <source>Cannot reach the server at %1%2.</source>
      <translation>无法连接 %1 上的服务器%2。</translation>
    </message>
    <message>
      <source>Cannot read the desktop's screenshot, %1.</source>
      <translation>无法读取桌面的截图 %1。</translation>
    </message>
    <message>
      <source>Cannot record from %1. Another program may be using it, or Surtitle may not be allowed to.</source>
      <translation>无法从 %1 录音。可能有其他程序正在使用它，或者 Surtitle 没有权限。</translation>
    </message>
    <message>
      <source>Cannot save a transcript as %1. End the name in %2.</source>
      <translation>无法将记录保存为 %1。文件名请以 %2 结尾。</translation>
    </message>
    <message>
      <source>Cannot save an image as %1. End the name in .png or .jpg.</source>
      <translation>无法将图片保存为 %1。文件名请以 .png 或 .jpg 结尾。</translation>
    </message>
    <message>
      <source>Cannot start the model: %1.</source>
      <translation>无法启动模型：%1。</translation>
    </message>
    <message>
      <source>Cannot take a picture of the screen: %1</source>
      <translation>无法截取屏幕：%1</translation>
    </message>
    <message>
      <source>Cannot translate %1: %2. Surtitle reads %3.</source>
      <translation>无法翻译 %1：%2。Surtitle 可以读取 %3。</translation>
    </message>
    <message>
      <source>Cannot use the %1 (%2): %3.</source>
      <translation>无法使用%1（%2）：%3。</translation>
    </message>
    <message>
      <source>Cannot write %1 for %2: it is the translation of %3.</source>
      <translation>无法为 %2 写入 %1：它是 %3 的译文。</translation>
    </message>
    <message>
      <source>Cannot write %1: %2 is read-only or not a folder. Choose another.</source>
      <translation>无法写入 %1：%2 是只读的，或者不是文件夹。请另选位置。</translation>
    </message>
    <message>
      <source>Cannot write %1: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>Cannot write %1: something that is not a file has that name.</source>
      <translation>无法写入 %1：该名称已被非文件的项目占用。</translation>
    </message>
    <message>
      <source>Cannot write %1: the disk is full.</source>
      <translation>无法写入 %1：磁盘已满。</translation>
    </message>
    <message>
      <source>Caption a recording…</source>
      <translation>为录音生成字幕…</translation>
    </message>
    <message>
      <source>Captions</source>
      <translation>字幕</translation>
    </message>
    <message>
      <source>Captions need a speech model. %1 suits this computer: %2.</source>
      <translation>字幕需要语音模型。%1 适合本机：%2。</translation>
    </message>
    <message>
      <source>Capture on Wayland needs PipeWire. Install the pipewire package.</source>
      <translation>在 Wayland 上捕获画面需要 PipeWire。请安装 pipewire 软件包。</translation>
    </message>
    <message>
      <source>Carbon hot keys</source>
      <translation>Carbon 快捷键</translation>
    </message>
    <message>
      <source>Change the hotkeys</source>
      <translation>更改快捷键</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Check now</source>
      <translation>立即检查</translation>
    </message>
    <message>
      <source>Check once a day, when idle and on mains power</source>
      <translation>每天在空闲且接通电源时检查一次</translation>
    </message>
    <message>
      <source>Check the address and the model's name.</source>
      <translation>请检查地址和模型名称。</translation>
    </message>
    <message>
      <source>Check the key.</source>
      <translation>请检查密钥。</translation>
    </message>
    <message>
      <source>Check “%1”: %2</source>
      <translation>请检查“%1”：%2</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Chinese, Japanese and most Latin text on slides and in pictures needs nothing more. These languages do.</source>
      <translation>幻灯片和图片中的中文、日文和大多数拉丁文字无需额外安装。以下语言则需要。</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Choose a language</source>
      <translation>请选择语言</translation>
    </message>
    <message>
      <source>Choose a model</source>
      <translation>选择模型</translation>
    </message>
    <message>
      <source>Choose a model file</source>
      <translation>选择模型文件</translation>
    </message>
    <message>
      <source>Choose a public key</source>
      <translation>选择公钥</translation>
    </message>
    <message>
      <source>Choose a window or screen…</source>
      <translation>选择窗口或屏幕…</translation>
    </message>
    <message>
      <source>Choose an audio or video file</source>
      <translation>选择音频或视频文件</translation>
    </message>
    <message>
      <source>Choose the folder with updates</source>
      <translation>选择存放更新的文件夹</translation>
    </message>
    <message>
      <source>Choose what to share…</source>
      <translation>选择要共享的内容…</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Clear…</source>
      <translation>清除…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Closing the window</source>
      <translation>关闭窗口时</translation>
    </message>
    <message>
      <source>Column %1</source>
      <translation>第 %1 列</translation>
    </message>
    <message>
      <source>Column “%1”</source>
      <translation>“%1”列</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Comments and highlights were not translated or moved.</source>
      <translation>批注和高亮未翻译，也未移动。</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy the original</source>
      <translation>复制原文</translation>
    </message>
    <message>
      <source>Copy the translation</source>
      <translation>复制译文</translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation>已更正</translation>
    </message>
    <message>
      <source>Correction</source>
      <translation>更正</translation>
    </message>
    <message>
      <source>Could not get %1. %2</source>
      <translation>无法获取 %1。%2</translation>
    </message>
    <message>
      <source>Could not get the %1. %2</source>
      <translation>无法获取%1。%2</translation>
    </message>
    <message>
      <source>Critical</source>
      <translation>严重</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>文稿</translation>
    </message>
    <message>
      <source>Decks (%1)</source>
      <translation>演示文稿 (%1)</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete %1?</source>
      <translation>要删除 %1 吗？</translation>
    </message>
    <message>
      <source>Delete the prepared translation of %1? The deck's own file stays.</source>
      <translation>要删除为 %1 准备的译文吗？文稿文件本身会保留。</translation>
    </message>
    <message>
      <source>Delete the transcript</source>
      <translation>删除记录</translation>
    </message>
    <message>
      <source>Delete “%1” for good?</source>
      <translation>要永久删除“%1”吗？</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Desktop</source>
      <translation>桌面</translation>
    </message>
    <message>
      <source>Detect language</source>
      <translation>自动检测语言</translation>
    </message>
    <message>
      <source>Detect the language</source>
      <translation>自动检测语言</translation>
    </message>
    <message>
      <source>Detected: %1</source>
      <translation>检测到：%1</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Do not translate</source>
      <translation>不翻译</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Documents (%1);;All files (*)</source>
      <translation>文档 (%1);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Domain</source>
      <translation>领域</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Download %1</source>
      <translation>下载 %1</translation>
    </message>
    <message>
      <source>Download %1 (%2)</source>
      <translation>下载 %1（%2）</translation>
    </message>
    <message>
      <source>Download %1 (%2) for %3</source>
      <translation>下载 %1（%2）以翻译成%3</translation>
    </message>
    <message>
      <source>Download it and start</source>
      <translation>下载并开始</translation>
    </message>
    <message>
      <source>Download models from</source>
      <translation>模型下载来源</translation>
    </message>
    <message>
      <source>Download progress</source>
      <translation>下载进度</translation>
    </message>
    <message>
      <source>Downloading %1</source>
      <translation>正在下载 %1</translation>
    </message>
    <message>
      <source>Downloading the %1</source>
      <translation>正在下载%1</translation>
    </message>
    <message>
      <source>Drag around each part that you want translated.</source>
      <translation>请拖动框选每个要翻译的部分。</translation>
    </message>
    <message>
      <source>Drag around the text, or press Enter for the whole screen.</source>
      <translation>拖动框选文字，或按 Enter 选择整个屏幕。</translation>
    </message>
    <message>
      <source>Drop files or a folder here</source>
      <translation>把文件或文件夹拖到这里</translation>
    </message>
    <message>
      <source>Earlier transcripts</source>
      <translation>以往的记录</translation>
    </message>
    <message>
      <source>Ease off when hot, low on battery or falling behind</source>
      <translation>过热、电量低或跟不上时降低负载</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英语</translation>
    </message>
    <message>
      <source>Entry %1</source>
      <translation>第 %1 条</translation>
    </message>
    <message>
      <source>Every column of text</source>
      <translation>所有文本列</translation>
    </message>
    <message>
      <source>Everything in %1 is installed already.</source>
      <translation>%1 中的内容均已安装。</translation>
    </message>
    <message>
      <source>Export TMX…</source>
      <translation>导出 TMX…</translation>
    </message>
    <message>
      <source>Export a pack</source>
      <translation>导出模型包</translation>
    </message>
    <message>
      <source>Export and import</source>
      <translation>导出与导入</translation>
    </message>
    <message>
      <source>Export the glossary</source>
      <translation>导出术语表</translation>
    </message>
    <message>
      <source>Export the memory</source>
      <translation>导出记忆库</translation>
    </message>
    <message>
      <source>Export the transcript</source>
      <translation>导出记录</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>File format</source>
      <translation>文件格式</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files and prepared decks</source>
      <translation>文件和已准备的文稿</translation>
    </message>
    <message>
      <source>Finishing the last words…</source>
      <translation>正在处理最后几句…</translation>
    </message>
    <message>
      <source>Following “%1”.</source>
      <translation>正在跟随“%1”。</translation>
    </message>
    <message>
      <source>Follows the glossary: %1.</source>
      <translation>遵循术语表：%1。</translation>
    </message>
    <message>
      <source>For example: We are a hospital; a “trial” is a clinical trial</source>
      <translation>例如：我们是一家医院；“trial”指临床试验</translation>
    </message>
    <message>
      <source>For example: formal, or plain and friendly</source>
      <translation>例如：正式，或平实亲切</translation>
    </message>
    <message>
      <source>For example: http://localhost:11434/v1</source>
      <translation>例如：http://localhost:11434/v1</translation>
    </message>
    <message>
      <source>Forget all machine translations? Your corrections stay.</source>
      <translation>要清除所有机器译文吗？您的更正会保留。</translation>
    </message>
    <message>
      <source>Forget them</source>
      <translation>全部清除</translation>
    </message>
    <message>
      <source>Form fields were not translated.</source>
      <translation>表单域未翻译。</translation>
    </message>
    <message>
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <source>From any language</source>
      <translation>任何源语言</translation>
    </message>
    <message>
      <source>Front matter</source>
      <translation>文首元数据</translation>
    </message>
    <message>
      <source>Fullscreen</source>
      <translation>全屏</translation>
    </message>
    <message>
      <source>Fullscreen on screen %1 (%2)</source>
      <translation>在屏幕 %1（%2）上全屏</translation>
    </message>
    <message>
      <source>Further frames</source>
      <translation>其余帧</translation>
    </message>
    <message>
      <source>Fusion</source>
      <translation>Fusion</translation>
    </message>
    <message>
      <source>Get a reading pack</source>
      <translation>获取识字包</translation>
    </message>
    <message>
      <source>Get a speech model</source>
      <translation>获取语音模型</translation>
    </message>
    <message>
      <source>Glossaries (*%1)</source>
      <translation>术语表 (*%1)</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Going through the recording…%1</source>
      <translation>正在处理录音…%1</translation>
    </message>
    <message>
      <source>Graphics card</source>
      <translation>显卡</translation>
    </message>
    <message>
      <source>Heard</source>
      <translation>听到的内容</translation>
    </message>
    <message>
      <source>Hotkeys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Hotkeys need a desktop session. Run Surtitle from one.</source>
      <translation>快捷键需要桌面会话。请在桌面中运行 Surtitle。</translation>
    </message>
    <message>
      <source>Hugging Face</source>
      <translation>Hugging Face</translation>
    </message>
    <message>
      <source>If letters or words look wrong, save it as UTF-8 and translate it again.</source>
      <translation>如果字符或词语看起来不对，请另存为 UTF-8 后重新翻译。</translation>
    </message>
    <message>
      <source>If that is not its language, choose the source language yourself.</source>
      <translation>如果语言不对，请自行选择源语言。</translation>
    </message>
    <message>
      <source>Images (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff)</source>
      <translation>图片 (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff)</translation>
    </message>
    <message>
      <source>Images (*.png *.jpg)</source>
      <translation>图片 (*.png *.jpg)</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import TMX…</source>
      <translation>导入 TMX…</translation>
    </message>
    <message>
      <source>Import a glossary</source>
      <translation>导入术语表</translation>
    </message>
    <message>
      <source>Import a pack</source>
      <translation>导入模型包</translation>
    </message>
    <message>
      <source>Import a pack…</source>
      <translation>导入模型包…</translation>
    </message>
    <message>
      <source>Import a translation memory</source>
      <translation>导入翻译记忆库</translation>
    </message>
    <message>
      <source>Imported %1 from %2.</source>
      <translation>已从 %2 导入 %1。</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>In %1</source>
      <translation>在 %1 中</translation>
    </message>
    <message>
      <source>In %1, skipped %2: %3.</source>
      <translation>在 %1 中跳过了%2：%3。</translation>
    </message>
    <message>
      <source>In a folder…</source>
      <translation>指定文件夹…</translation>
    </message>
    <message>
      <source>In a window</source>
      <translation>窗口显示</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Install %1 (%2)?</source>
      <translation>要安装 %1（%2）吗？</translation>
    </message>
    <message>
      <source>Install xdg-desktop-portal and your desktop's back end for it, then log in again.</source>
      <translation>请安装 xdg-desktop-portal 及您桌面对应的后端，然后重新登录。</translation>
    </message>
    <message>
      <source>Installed %1.</source>
      <translation>已安装 %1。</translation>
    </message>
    <message>
      <source>Installing %1</source>
      <translation>正在安装 %1</translation>
    </message>
    <message>
      <source>Interface language</source>
      <translation>界面语言</translation>
    </message>
    <message>
      <source>Into</source>
      <translation>译成</translation>
    </message>
    <message>
      <source>Into any language</source>
      <translation>任何目标语言</translation>
    </message>
    <message>
      <source>It crashed.</source>
      <translation>它崩溃了。</translation>
    </message>
    <message>
      <source>It has been removed or updated in the meantime.</source>
      <translation>它在此期间已被移除或更新。</translation>
    </message>
    <message>
      <source>It has more cells than the header. Put quotes around a term with a separator in it.</source>
      <translation>这一行的单元格比表头多。含分隔符的术语请加引号。</translation>
    </message>
    <message>
      <source>It holds codes, numbers or dates.</source>
      <translation>其中是代码、数字或日期。</translation>
    </message>
    <message>
      <source>It is neither a whole wheel nor a folder with a pyproject.toml.</source>
      <translation>它既不是完整的 wheel 包，也不是含有 pyproject.toml 的文件夹。</translation>
    </message>
    <message>
      <source>It shares the computer's memory.</source>
      <translation>它与电脑共用内存。</translation>
    </message>
    <message>
      <source>It was cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>It was not chosen.</source>
      <translation>未被选中。</translation>
    </message>
    <message>
      <source>It was started from the command line.</source>
      <translation>它是从命令行启动的。</translation>
    </message>
    <message>
      <source>It would have to be downloaded again.</source>
      <translation>再次使用需要重新下载。</translation>
    </message>
    <message>
      <source>Its metadata is wrong: %1.</source>
      <translation>它的元数据有误：%1。</translation>
    </message>
    <message>
      <source>Its translation</source>
      <translation>其译文</translation>
    </message>
    <message>
      <source>Kazakh (Arabic script)</source>
      <translation>哈萨克语（阿拉伯字母）</translation>
    </message>
    <message>
      <source>Keep both</source>
      <translation>两个都保留</translation>
    </message>
    <message>
      <source>Keep the original beside its translation, where the format allows it</source>
      <translation>在格式允许时，把原文保留在译文旁边</translation>
    </message>
    <message>
      <source>Kept in the system's keyring</source>
      <translation>保存在系统的密钥环中</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>密钥</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Leave keys out of the server's address. Use Settings, or %1.</source>
      <translation>请勿把密钥写进服务器地址。请使用“设置”或 %1。</translation>
    </message>
    <message>
      <source>Left as it was</source>
      <translation>保持原样</translation>
    </message>
    <message>
      <source>LibreOffice converted the file and back, which drops macros and can shift the layout.</source>
      <translation>文件经 LibreOffice 来回转换，宏会丢失，版式也可能变动。</translation>
    </message>
    <message>
      <source>LibreOffice could not convert %1. The file may be damaged.</source>
      <translation>LibreOffice 无法转换 %1。文件可能已损坏。</translation>
    </message>
    <message>
      <source>LibreOffice did not finish converting %1 in %2 minutes.</source>
      <translation>LibreOffice 未能在 %2 分钟内转换完 %1。</translation>
    </message>
    <message>
      <source>Licence: %1</source>
      <translation>许可：%1</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Line %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>Links to headings keep their addresses, which may no longer match the translated headings.</source>
      <translation>指向标题的链接保留原地址，可能与翻译后的标题不再对应。</translation>
    </message>
    <message>
      <source>List numbering</source>
      <translation>列表编号</translation>
    </message>
    <message>
      <source>Listen to</source>
      <translation>声音来源</translation>
    </message>
    <message>
      <source>Listening</source>
      <translation>聆听中</translation>
    </message>
    <message>
      <source>Listening…</source>
      <translation>正在聆听…</translation>
    </message>
    <message>
      <source>Live capture needs 24-bit colour, and this window has %1.</source>
      <translation>实时捕获需要 24 位色，而此窗口为 %1 位。</translation>
    </message>
    <message>
      <source>Live capture needs Windows 10, version 1703 or later.</source>
      <translation>实时捕获需要 Windows 10 的 1703 或更高版本。</translation>
    </message>
    <message>
      <source>Lock the bar</source>
      <translation>锁定字幕条</translation>
    </message>
    <message>
      <source>Lock, and let clicks through</source>
      <translation>锁定，并让鼠标点击穿透</translation>
    </message>
    <message>
      <source>Login</source>
      <translation>登录</translation>
    </message>
    <message>
      <source>Looking at this computer…</source>
      <translation>正在检测本机…</translation>
    </message>
    <message>
      <source>Machine</source>
      <translation>机器</translation>
    </message>
    <message>
      <source>Major</source>
      <translation>重要</translation>
    </message>
    <message>
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message>
      <source>Match case</source>
      <translation>区分大小写</translation>
    </message>
    <message>
      <source>Meeting</source>
      <translation>会议</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>记忆库</translation>
    </message>
    <message>
      <source>Meta</source>
      <translation>Meta</translation>
    </message>
    <message>
      <source>Minor</source>
      <translation>轻微</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>ModelScope (China)</source>
      <translation>魔搭 ModelScope（中国）</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models (*.gguf)</source>
      <translation>模型 (*.gguf)</translation>
    </message>
    <message>
      <source>Mongolian (traditional script)</source>
      <translation>蒙古语（传统蒙古文）</translation>
    </message>
    <message>
      <source>More languages</source>
      <translation>更多语言</translation>
    </message>
    <message>
      <source>Move to the show when it starts</source>
      <translation>放映开始时自动跟随</translation>
    </message>
    <message>
      <source>Much of the original is missing.</source>
      <translation>原文有很多内容被漏掉了。</translation>
    </message>
    <message>
      <source>NPU: %1. This build of the engine cannot use it.</source>
      <translation>NPU：%1。此版本的引擎无法使用它。</translation>
    </message>
    <message>
      <source>Names and terms here are always translated your way. %1</source>
      <translation>这里的名称和术语总会按您的译法翻译。%1</translation>
    </message>
    <message>
      <source>Needs another name</source>
      <translation>需要换个名称</translation>
    </message>
    <message>
      <source>Needs its password</source>
      <translation>需要密码</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>从不</translation>
    </message>
    <message>
      <source>New term</source>
      <translation>新术语</translation>
    </message>
    <message>
      <source>No GPU.</source>
      <translation>没有 GPU。</translation>
    </message>
    <message>
      <source>No camera was found. Plug one in and try again.</source>
      <translation>没有找到摄像头。请插入后重试。</translation>
    </message>
    <message>
      <source>No device matches</source>
      <translation>没有设备匹配</translation>
    </message>
    <message>
      <source>No installed font can draw all of this %1 text, so some letters are missing.</source>
      <translation>已安装的字体都无法完整绘制这段%1文本，因此缺少一些字符。</translation>
    </message>
    <message>
      <source>No installed font has all the letters of this %1 text, so the original is shown. Install Noto Sans %2</source>
      <translation>已安装的字体都无法完整显示这段%1文本，因此显示原文。请安装 Noto Sans %2</translation>
    </message>
    <message>
      <source>No key is trusted yet.</source>
      <translation>尚未信任任何密钥。</translation>
    </message>
    <message>
      <source>No key is trusted yet. Add the publisher's on the Models page, or by `surtitle models trust`.</source>
      <translation>尚未信任任何密钥。请在“模型”页或用 `surtitle models trust` 添加发布者的密钥。</translation>
    </message>
    <message>
      <source>No model yet</source>
      <translation>尚无模型</translation>
    </message>
    <message>
      <source>No model “%1” is installed.</source>
      <translation>未安装模型“%1”。</translation>
    </message>
    <message>
      <source>No other language</source>
      <translation>无其他语言</translation>
    </message>
    <message>
      <source>No program on this computer opens %1.</source>
      <translation>本机没有能打开 %1 的程序。</translation>
    </message>
    <message>
      <source>No slide was found, so the whole view is translated. It works best with all four corners in view.</source>
      <translation>没有找到幻灯片，因此翻译整个画面。四个角都在画面内时效果最好。</translation>
    </message>
    <message>
      <source>No sound comes from %1.</source>
      <translation>%1没有声音。</translation>
    </message>
    <message>
      <source>No sound is coming from %1. Is it muted?</source>
      <translation>%1没有声音。是不是静音了？</translation>
    </message>
    <message>
      <source>No source of updates is set. Give one on the Models page, or to `surtitle models source`.</source>
      <translation>尚未设置更新来源。请在“模型”页或用 `surtitle models source` 设置。</translation>
    </message>
    <message>
      <source>No speech was heard in %1.</source>
      <translation>%1 中没有听到语音。</translation>
    </message>
    <message>
      <source>No speech was heard.</source>
      <translation>没有听到语音。</translation>
    </message>
    <message>
      <source>No target language is set</source>
      <translation>尚未设置目标语言</translation>
    </message>
    <message>
      <source>No text was found in %1.</source>
      <translation>%1 中没有找到文字。</translation>
    </message>
    <message>
      <source>No text was found there.</source>
      <translation>那里没有找到文字。</translation>
    </message>
    <message>
      <source>No translation model is installed yet.</source>
      <translation>尚未安装翻译模型。</translation>
    </message>
    <message>
      <source>No translation model is installed yet. `surtitle models list` shows what to get.</source>
      <translation>尚未安装翻译模型。`surtitle models list` 可列出可用的模型。</translation>
    </message>
    <message>
      <source>No translation model “%1” is installed.</source>
      <translation>未安装翻译模型“%1”。</translation>
    </message>
    <message>
      <source>No working plugin reads .%1 files.</source>
      <translation>没有可用的插件能读取 .%1 文件。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not translated</source>
      <translation>未翻译</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Nothing in %1 could be translated. %2</source>
      <translation>%1 中没有任何内容能够翻译。%2</translation>
    </message>
    <message>
      <source>Nothing to export</source>
      <translation>没有可导出的内容</translation>
    </message>
    <message>
      <source>Noto Sans %1</source>
      <translation>Noto Sans %1</translation>
    </message>
    <message>
      <source>OCR: finds text</source>
      <translation>OCR：查找文字</translation>
    </message>
    <message>
      <source>OCR: reads text</source>
      <translation>OCR：识别文字</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>On</source>
      <translation>开启</translation>
    </message>
    <message>
      <source>Only an animation's first frame is translated and kept.</source>
      <translation>动画只翻译并保留第一帧。</translation>
    </message>
    <message>
      <source>Opacity</source>
      <translation>不透明度</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open Surtitle</source>
      <translation>打开 Surtitle</translation>
    </message>
    <message>
      <source>Open a key file…</source>
      <translation>打开密钥文件…</translation>
    </message>
    <message>
      <source>Open an image</source>
      <translation>打开图片</translation>
    </message>
    <message>
      <source>Open an image…</source>
      <translation>打开图片…</translation>
    </message>
    <message>
      <source>Open files</source>
      <translation>打开文件</translation>
    </message>
    <message>
      <source>Open the plugins folder</source>
      <translation>打开插件文件夹</translation>
    </message>
    <message>
      <source>Open the system's settings</source>
      <translation>打开系统设置</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Original</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Others</source>
      <translation>对方</translation>
    </message>
    <message>
      <source>Page %1</source>
      <translation>第 %1 页</translation>
    </message>
    <message>
      <source>Page%1 %2</source>
      <translation>第 %2 页%1</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Part of speech</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>Part of the model's instructions or context came back.</source>
      <translation>译文中混入了给模型的指令或上下文。</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>密码</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Pick the window that shows the slides. If you start a show from it, Surtitle follows.</source>
      <translation>请选择显示幻灯片的窗口。从它开始放映时，Surtitle 会自动跟随。</translation>
    </message>
    <message>
      <source>Pictures and objects that are only linked from outside the file were left out.</source>
      <translation>仅从文件外部链接的图片和对象未包含在内。</translation>
    </message>
    <message>
      <source>Pictures and recordings cannot be read here.</source>
      <translation>此处无法读取图片和录音。</translation>
    </message>
    <message>
      <source>PipeWire cannot send the picture: %1.</source>
      <translation>PipeWire 无法传送画面：%1。</translation>
    </message>
    <message>
      <source>Plug one in.</source>
      <translation>请插入一个。</translation>
    </message>
    <message>
      <source>Plugin</source>
      <translation>插件</translation>
    </message>
    <message>
      <source>Plugins</source>
      <translation>插件</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>准备</translation>
    </message>
    <message>
      <source>Prepare a deck</source>
      <translation>准备演示文稿</translation>
    </message>
    <message>
      <source>Prepare a deck…</source>
      <translation>准备演示文稿…</translation>
    </message>
    <message>
      <source>Prepared</source>
      <translation>已准备</translation>
    </message>
    <message>
      <source>Prepared decks</source>
      <translation>已准备的文稿</translation>
    </message>
    <message>
      <source>Prepared decks (%1)</source>
      <translation>已准备的文稿（%1）</translation>
    </message>
    <message>
      <source>Prepared. The overlay will show this wording.</source>
      <translation>已准备好。叠加翻译将显示这份译文。</translation>
    </message>
    <message>
      <source>Preparing %1</source>
      <translation>正在准备 %1</translation>
    </message>
    <message>
      <source>Press Start captions, and read along in a bar above your call.</source>
      <translation>点按“开始字幕”，即可在通话上方的字幕条中跟读。</translation>
    </message>
    <message>
      <source>Press the keys…</source>
      <translation>请按下按键…</translation>
    </message>
    <message>
      <source>Processor cores</source>
      <translation>处理器核心</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Public keys (*.pub)</source>
      <translation>公钥 (*.pub)</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Reading %1</source>
      <translation>正在读取 %1</translation>
    </message>
    <message>
      <source>Reading %1 needs Tesseract. On Debian or Ubuntu: sudo apt install tesseract-ocr</source>
      <translation>识别%1需要 Tesseract。在 Debian 或 Ubuntu 上：sudo apt install tesseract-ocr</translation>
    </message>
    <message>
      <source>Reading %1 needs its reading pack. Install it on the Models page, under Reading packs, or with `surtitle models get ocr-%2`.%3</source>
      <translation>识别%1需要相应的识字包。请在“模型”页的“识字包”中安装，或运行 `surtitle models get ocr-%2`。%3</translation>
    </message>
    <message>
      <source>Reading packs</source>
      <translation>识字包</translation>
    </message>
    <message>
      <source>Reading picture %1</source>
      <translation>正在识别第 %1 张图片</translation>
    </message>
    <message>
      <source>Regular expression</source>
      <translation>正则表达式</translation>
    </message>
    <message>
      <source>Remember translations</source>
      <translation>记住译文</translation>
    </message>
    <message>
      <source>Remembered translations</source>
      <translation>记住的译文</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove %1? %2</source>
      <translation>要移除 %1 吗？%2</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace the existing file?</source>
      <translation>要替换现有文件吗？</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>审校</translation>
    </message>
    <message>
      <source>Row %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行方式</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as a correction</source>
      <translation>保存为更正</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save the correction</source>
      <translation>保存更正</translation>
    </message>
    <message>
      <source>Save the edit</source>
      <translation>保存修改</translation>
    </message>
    <message>
      <source>Save the image</source>
      <translation>保存图片</translation>
    </message>
    <message>
      <source>Save the term</source>
      <translation>保存术语</translation>
    </message>
    <message>
      <source>Save them. Sound is never saved</source>
      <translation>保存记录。声音从不保存</translation>
    </message>
    <message>
      <source>Save translations in</source>
      <translation>译文保存到</translation>
    </message>
    <message>
      <source>Save what is installed here as one file, and import that on a computer with no network.</source>
      <translation>把本机已安装的内容存成一个文件，再到没有网络的电脑上导入。</translation>
    </message>
    <message>
      <source>Saved as %1</source>
      <translation>已保存为 %1</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Screen</source>
      <translation>屏幕</translation>
    </message>
    <message>
      <source>Screen %1</source>
      <translation>屏幕 %1</translation>
    </message>
    <message>
      <source>Script detection</source>
      <translation>文字种类检测</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search the glossary</source>
      <translation>搜索术语表</translation>
    </message>
    <message>
      <source>Search the memory</source>
      <translation>搜索记忆库</translation>
    </message>
    <message>
      <source>Search the transcript</source>
      <translation>搜索记录</translation>
    </message>
    <message>
      <source>See the plugin %1</source>
      <translation>见插件 %1</translation>
    </message>
    <message>
      <source>Select a translation to correct it</source>
      <translation>选择一条译文即可更正</translation>
    </message>
    <message>
      <source>Select regions</source>
      <translation>选择区域</translation>
    </message>
    <message>
      <source>Select regions…</source>
      <translation>选择区域…</translation>
    </message>
    <message>
      <source>Send all text to this server instead of translating here</source>
      <translation>把所有文本发送到此服务器，而不在本机翻译</translation>
    </message>
    <message>
      <source>Send the mirror</source>
      <translation>发送镜像</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>服务器</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Several devices match</source>
      <translation>有多个设备匹配</translation>
    </message>
    <message>
      <source>Share the window “Surtitle mirror” in your call, or send it to a projector.</source>
      <translation>请在通话中共享“Surtitle 镜像”窗口，或把它送到投影仪。</translation>
    </message>
    <message>
      <source>Sheet names</source>
      <translation>工作表名称</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>Shift</translation>
    </message>
    <message>
      <source>Show in folder</source>
      <translation>在文件夹中显示</translation>
    </message>
    <message>
      <source>Show it in a mirror window, to share in a call or send to a projector</source>
      <translation>在镜像窗口中显示，以便在通话中共享或送到投影仪</translation>
    </message>
    <message>
      <source>Show or hide the original</source>
      <translation>显示或隐藏原文</translation>
    </message>
    <message>
      <source>Show the model the topic and the last three segments</source>
      <translation>向模型提供主题和前三段文本</translation>
    </message>
    <message>
      <source>Show the original too</source>
      <translation>同时显示原文</translation>
    </message>
    <message>
      <source>Showing the wording prepared for “%1”.</source>
      <translation>正在显示为“%1”准备的译文。</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Slide %1</source>
      <translation>第 %1 张幻灯片</translation>
    </message>
    <message>
      <source>Slide master</source>
      <translation>幻灯片母版</translation>
    </message>
    <message>
      <source>Slide shows</source>
      <translation>放映</translation>
    </message>
    <message>
      <source>Slides</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>Small doubt</source>
      <translation>略有疑问</translation>
    </message>
    <message>
      <source>Smallest text</source>
      <translation>最小字号</translation>
    </message>
    <message>
      <source>Some menus close when Alt is pressed. For those, use the delayed snapshot in the tray icon's menu.</source>
      <translation>有些菜单会在按下 Alt 时关闭。遇到这种情况，请使用托盘图标菜单中的延时截图。</translation>
    </message>
    <message>
      <source>Some text had to be made very small to fit.</source>
      <translation>有些文字为了放得下而缩得很小。</translation>
    </message>
    <message>
      <source>Some text is in a font that does not say which letters it draws, and was left.</source>
      <translation>有些文字所用的字体没有说明对应的字符，因此保持原样。</translation>
    </message>
    <message>
      <source>Some text is in a script that Surtitle cannot read. Choose its language to see what it needs.</source>
      <translation>有些文字使用了 Surtitle 无法识别的书写系统。选择其语言即可查看所需内容。</translation>
    </message>
    <message>
      <source>Some text stays in the original, and is marked, because its translation was not fit to show.</source>
      <translation>部分文字的译文不宜显示，因此保留原文并加了标记。</translation>
    </message>
    <message>
      <source>Sound level</source>
      <translation>音量</translation>
    </message>
    <message>
      <source>Sound level %1</source>
      <translation>音量 %1</translation>
    </message>
    <message>
      <source>Speech recogniser</source>
      <translation>语音识别器</translation>
    </message>
    <message>
      <source>Speech recognition failed twice. %1</source>
      <translation>语音识别连续两次失败。%1</translation>
    </message>
    <message>
      <source>Speech recognition uses the CPU. To use the GPU, it needs NVIDIA's CUDA Toolkit 12.</source>
      <translation>语音识别使用 CPU。若要使用 GPU，需要 NVIDIA 的 CUDA Toolkit 12。</translation>
    </message>
    <message>
      <source>Speech recognition was stopped.</source>
      <translation>语音识别已停止。</translation>
    </message>
    <message>
      <source>Standing notes</source>
      <translation>常备说明</translation>
    </message>
    <message>
      <source>Start PulseAudio or PipeWire.</source>
      <translation>请启动 PulseAudio 或 PipeWire。</translation>
    </message>
    <message>
      <source>Start captions</source>
      <translation>开始字幕</translation>
    </message>
    <message>
      <source>Start in the tray when I log in</source>
      <translation>登录时在托盘中启动</translation>
    </message>
    <message>
      <source>Start or stop captions</source>
      <translation>开始或停止字幕</translation>
    </message>
    <message>
      <source>Start or stop the overlay</source>
      <translation>开始或停止叠加翻译</translation>
    </message>
    <message>
      <source>Start with the small model</source>
      <translation>先用小模型</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>正在启动…</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Stay in the tray, if there is one</source>
      <translation>留在托盘中（如果有托盘）</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop now</source>
      <translation>立即停止</translation>
    </message>
    <message>
      <source>Stop the captions</source>
      <translation>停止字幕</translation>
    </message>
    <message>
      <source>Stop trusting</source>
      <translation>取消信任</translation>
    </message>
    <message>
      <source>Stopped before the last words were captioned.</source>
      <translation>最后几句尚未生成字幕就停止了。</translation>
    </message>
    <message>
      <source>Style</source>
      <translation>风格</translation>
    </message>
    <message>
      <source>Subtitles (*.srt)</source>
      <translation>字幕 (*.srt)</translation>
    </message>
    <message>
      <source>Surtitle</source>
      <translation>Surtitle</translation>
    </message>
    <message>
      <source>Surtitle bar</source>
      <translation>Surtitle 工具条</translation>
    </message>
    <message>
      <source>Surtitle cannot listen for files to open: %1.</source>
      <translation>Surtitle 无法接收要打开的文件：%1。</translation>
    </message>
    <message>
      <source>Surtitle cannot read %1 in pictures.</source>
      <translation>Surtitle 无法识别图片中的%1。</translation>
    </message>
    <message>
      <source>Surtitle captions</source>
      <translation>Surtitle 字幕</translation>
    </message>
    <message>
      <source>Surtitle carries on when %1 has been downloaded.</source>
      <translation>%1 下载完成后，Surtitle 会继续。</translation>
    </message>
    <message>
      <source>Surtitle demo: arrow keys turn the page, Esc closes</source>
      <translation>Surtitle 演示：方向键翻页，Esc 关闭</translation>
    </message>
    <message>
      <source>Surtitle ended suddenly several times while it was working on this file.</source>
      <translation>Surtitle 在处理此文件时多次意外退出。</translation>
    </message>
    <message>
      <source>Surtitle has not installed the %1.</source>
      <translation>Surtitle 没有安装过%1。</translation>
    </message>
    <message>
      <source>Surtitle hit an unexpected fault (%1: %2).</source>
      <translation>Surtitle 遇到意外故障（%1：%2）。</translation>
    </message>
    <message>
      <source>Surtitle is already running, but does not answer. End it, then try again.</source>
      <translation>Surtitle 已在运行，但没有响应。请结束它后重试。</translation>
    </message>
    <message>
      <source>Surtitle is back at full strength.</source>
      <translation>Surtitle 已恢复全速。</translation>
    </message>
    <message>
      <source>Surtitle is listening</source>
      <translation>Surtitle 正在收音</translation>
    </message>
    <message>
      <source>Surtitle may not record the screen or its sound. Allow it under Privacy &amp; Security, Screen &amp; System Audio Recording, and then start Surtitle again.</source>
      <translation>Surtitle 没有录制屏幕或其声音的权限。请在“隐私与安全性”的“录屏与系统录音”中允许，然后重新启动 Surtitle。</translation>
    </message>
    <message>
      <source>Surtitle may not use the microphone. Allow it in the system's settings, under Privacy, Microphone.</source>
      <translation>Surtitle 没有使用麦克风的权限。请在系统设置的“隐私”的“麦克风”中允许。</translation>
    </message>
    <message>
      <source>Surtitle mirror</source>
      <translation>Surtitle 镜像</translation>
    </message>
    <message>
      <source>Surtitle overlay</source>
      <translation>Surtitle 叠加翻译</translation>
    </message>
    <message>
      <source>Surtitle packs (*%1)</source>
      <translation>Surtitle 模型包 (*%1)</translation>
    </message>
    <message>
      <source>Surtitle stays here, ready for its hotkeys. Quit it from this icon's menu.</source>
      <translation>Surtitle 会留在这里等候快捷键。可从此图标的菜单退出。</translation>
    </message>
    <message>
      <source>Surtitle translates on this computer, so nothing that you read leaves it. It needs a model first.</source>
      <translation>Surtitle 在本机上翻译，您阅读的内容不会离开这台电脑。开始之前需要一个模型。</translation>
    </message>
    <message>
      <source>Surtitle · Prepared</source>
      <translation>Surtitle · 已准备</translation>
    </message>
    <message>
      <source>Surtitle's process ended unexpectedly. The next call starts it again.</source>
      <translation>Surtitle 的进程意外结束，下次调用时会重新启动。</translation>
    </message>
    <message>
      <source>Swap the languages</source>
      <translation>对调语言</translation>
    </message>
    <message>
      <source>Switched on</source>
      <translation>启用</translation>
    </message>
    <message>
      <source>System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>System sound</source>
      <translation>系统声音</translation>
    </message>
    <message>
      <source>Table of contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>Tesseract could not read %1: %2</source>
      <translation>Tesseract 无法识别%1：%2</translation>
    </message>
    <message>
      <source>Tesseract did not answer in %1 seconds, so it was stopped.</source>
      <translation>Tesseract 在 %1 秒内没有响应，已被停止。</translation>
    </message>
    <message>
      <source>Tesseract is no longer installed.</source>
      <translation>Tesseract 已不在本机上。</translation>
    </message>
    <message>
      <source>Test it on this computer</source>
      <translation>在本机上测试</translation>
    </message>
    <message>
      <source>Testing %1 on this computer. That takes up to a minute.</source>
      <translation>正在本机上测试 %1，最多需要一分钟。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text (*.txt)</source>
      <translation>文本 (*.txt)</translation>
    </message>
    <message>
      <source>Text colour</source>
      <translation>文字颜色</translation>
    </message>
    <message>
      <source>Text in a drawing was not translated.</source>
      <translation>绘图中的文字未翻译。</translation>
    </message>
    <message>
      <source>Text in a fixed-width font was taken for code, and was left.</source>
      <translation>等宽字体的文字被视为代码，保持原样。</translation>
    </message>
    <message>
      <source>Text inside formulas was kept.</source>
      <translation>公式中的文字保持原样。</translation>
    </message>
    <message>
      <source>Text leaves Surtitle: it is sent to %1.</source>
      <translation>文本将离开 Surtitle，发送到 %1。</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>文字大小</translation>
    </message>
    <message>
      <source>Text that is hidden, or is the outline of a picture, was left as it is.</source>
      <translation>隐藏的文字或用作图片轮廓的文字保持原样。</translation>
    </message>
    <message>
      <source>Text that is included from another file format was not translated.</source>
      <translation>从其他文件格式引入的文字未翻译。</translation>
    </message>
    <message>
      <source>Text that is marked as deleted was kept as it was.</source>
      <translation>标记为已删除的文字保持原样。</translation>
    </message>
    <message>
      <source>Text to translate</source>
      <translation>要翻译的文本</translation>
    </message>
    <message>
      <source>That is not the password of %1.</source>
      <translation>这不是 %1 的密码。</translation>
    </message>
    <message>
      <source>The %1 is damaged, and cannot be set aside. %2</source>
      <translation>%1已损坏，且无法移开。%2</translation>
    </message>
    <message>
      <source>The %1 is locked by another program (%2).</source>
      <translation>%1被其他程序锁定（%2）。</translation>
    </message>
    <message>
      <source>The %1 plugin</source>
      <translation>%1 插件</translation>
    </message>
    <message>
      <source>The %1 plugin is not installed.</source>
      <translation>未安装 %1 插件。</translation>
    </message>
    <message>
      <source>The %1 plugin of %2</source>
      <translation>%2 的 %1 插件</translation>
    </message>
    <message>
      <source>The %1 was damaged, so a new one was started. The old one is %2.</source>
      <translation>%1已损坏，因此新建了一个。旧文件为 %2。</translation>
    </message>
    <message>
      <source>The %1 was written by a newer Surtitle, so this one leaves it alone.</source>
      <translation>%1由更新版本的 Surtitle 写入，因此本版本不会改动它。</translation>
    </message>
    <message>
      <source>The GPU could not recognise speech, so the CPU does. %1</source>
      <translation>GPU 无法识别语音，改由 CPU 识别。%1</translation>
    </message>
    <message>
      <source>The GPU could not start, so Surtitle uses the CPU. %1</source>
      <translation>GPU 无法启动，Surtitle 改用 CPU。%1</translation>
    </message>
    <message>
      <source>The GlobalShortcuts portal</source>
      <translation>GlobalShortcuts 门户</translation>
    </message>
    <message>
      <source>The Python API needs a Python interpreter, so it cannot run in a frozen program.</source>
      <translation>Python API 需要 Python 解释器，无法在打包后的程序中运行。</translation>
    </message>
    <message>
      <source>The battery is low</source>
      <translation>电池电量低</translation>
    </message>
    <message>
      <source>The book lists this part, but does not contain it.</source>
      <translation>书中列出了这一部分，但并未包含。</translation>
    </message>
    <message>
      <source>The captions were stopped before it was translated.</source>
      <translation>字幕在翻译完成前已停止。</translation>
    </message>
    <message>
      <source>The captured picture is all black. Surtitle may not be allowed to record the screen, or the application hides its picture, as protected video does. Try another window, or the snapshot key.</source>
      <translation>捕获的画面全黑。可能是 Surtitle 没有录屏权限，或者该应用像受保护的视频那样隐藏了画面。请换一个窗口，或使用截图快捷键。</translation>
    </message>
    <message>
      <source>The certificate of %1 is not trusted (%2). If your company has its own, add it to this computer's certificates.</source>
      <translation>%1 的证书不受信任（%2）。如果贵公司有自己的证书，请将其添加到本机的证书中。</translation>
    </message>
    <message>
      <source>The chart's data could not be translated, so editing the data brings the old labels back.</source>
      <translation>图表的数据无法翻译，因此编辑数据会恢复原来的标签。</translation>
    </message>
    <message>
      <source>The checks flagged %1.</source>
      <translation>检查标出了 %1。</translation>
    </message>
    <message>
      <source>The checks flagged none.</source>
      <translation>检查未发现问题。</translation>
    </message>
    <message>
      <source>The clipboard holds no text and no picture. Copy something first.</source>
      <translation>剪贴板中没有文本或图片。请先复制内容。</translation>
    </message>
    <message>
      <source>The clipboard holds over 20,000 characters. Translate it as a document instead.</source>
      <translation>剪贴板中的文本超过 20,000 个字符。请改为按文档翻译。</translation>
    </message>
    <message>
      <source>The connection to the desktop's portal was lost.</source>
      <translation>与桌面门户的连接已断开。</translation>
    </message>
    <message>
      <source>The connection to the display was lost.</source>
      <translation>与显示服务的连接已断开。</translation>
    </message>
    <message>
      <source>The copy that came from a pack or an update is deleted.</source>
      <translation>来自模型包或更新的副本将被删除。</translation>
    </message>
    <message>
      <source>The deck is in English already</source>
      <translation>这份演示文稿本来就是英文的</translation>
    </message>
    <message>
      <source>The delta</source>
      <translation>增量包</translation>
    </message>
    <message>
      <source>The delta is damaged or cut off.</source>
      <translation>增量包已损坏或不完整。</translation>
    </message>
    <message>
      <source>The delta is in a format that Surtitle does not know.</source>
      <translation>Surtitle 不认识这个增量包的格式。</translation>
    </message>
    <message>
      <source>The delta was made for another base file, and the source does not hold the whole model.</source>
      <translation>增量包针对的是另一个文件，而更新来源中没有完整的模型。</translation>
    </message>
    <message>
      <source>The delta was made for another file than %1.</source>
      <translation>增量包针对的不是 %1。</translation>
    </message>
    <message>
      <source>The desktop did not grant %1.</source>
      <translation>桌面未授予 %1。</translation>
    </message>
    <message>
      <source>The desktop gave no screenshot. Allow Surtitle to take screenshots, in the desktop's settings for apps.</source>
      <translation>桌面没有提供截图。请在桌面的应用设置中允许 Surtitle 截图。</translation>
    </message>
    <message>
      <source>The desktop has stopped sharing the window or screen.</source>
      <translation>桌面已停止共享该窗口或屏幕。</translation>
    </message>
    <message>
      <source>The desktop may choose other keys. Its keyboard settings show and change them.</source>
      <translation>桌面可能会改用其他按键。可在桌面的键盘设置中查看和更改。</translation>
    </message>
    <message>
      <source>The desktop shared nothing. Start again, and choose a window or a screen. If you did choose one, the desktop's portal has failed: update it, or log in to an X11 session.</source>
      <translation>桌面没有共享任何内容。请重新开始，并选择一个窗口或屏幕。如果您已经选择过，则是桌面门户出了故障：请更新它，或改用 X11 会话登录。</translation>
    </message>
    <message>
      <source>The desktop took the hotkeys back.</source>
      <translation>桌面收回了快捷键。</translation>
    </message>
    <message>
      <source>The desktop's %1 portal does not answer.</source>
      <translation>桌面的 %1 门户没有响应。</translation>
    </message>
    <message>
      <source>The desktop's %1 portal failed: %2.</source>
      <translation>桌面的 %1 门户出错：%2。</translation>
    </message>
    <message>
      <source>The disk is too full: %1 is needed in %2, and %3 is free.</source>
      <translation>磁盘空间不足：%2 需要 %1，只剩 %3。</translation>
    </message>
    <message>
      <source>The download was cut off. Trying again resumes it.</source>
      <translation>下载中断了。重试即可续传。</translation>
    </message>
    <message>
      <source>The emphasis on “%1” was lost.</source>
      <translation>“%1”的强调格式丢失了。</translation>
    </message>
    <message>
      <source>The engine crashed while running %1.</source>
      <translation>引擎在运行 %1 时崩溃。</translation>
    </message>
    <message>
      <source>The engine stopped answering.</source>
      <translation>引擎不再响应。</translation>
    </message>
    <message>
      <source>The file is not in Unicode, and was read as %1 text. %2</source>
      <translation>该文件不是 Unicode 编码，已按 %1 读取。%2</translation>
    </message>
    <message>
      <source>The first that the server lists</source>
      <translation>服务器列出的第一个</translation>
    </message>
    <message>
      <source>The glossary is in %1.</source>
      <translation>术语表已保存到 %1。</translation>
    </message>
    <message>
      <source>The glossary pattern “%1” took too long, so it is being skipped.</source>
      <translation>术语表中的模式“%1”耗时太长，已被跳过。</translation>
    </message>
    <message>
      <source>The glossary's “%1” for “%2” has no place here.</source>
      <translation>术语表为“%2”规定的“%1”在此无处可放。</translation>
    </message>
    <message>
      <source>The installed models are up to date.</source>
      <translation>已安装的模型都是最新的。</translation>
    </message>
    <message>
      <source>The key is in the system's keyring.</source>
      <translation>密钥已存入系统的密钥环。</translation>
    </message>
    <message>
      <source>The labels in a chart of a newer kind, such as a waterfall or a map, were not translated.</source>
      <translation>瀑布图、地图等新型图表中的标签未翻译。</translation>
    </message>
    <message>
      <source>The labels of form controls were not translated.</source>
      <translation>表单控件的标签未翻译。</translation>
    </message>
    <message>
      <source>The language changes the next time that Surtitle starts.</source>
      <translation>语言将在下次启动 Surtitle 时更改。</translation>
    </message>
    <message>
      <source>The last region</source>
      <translation>上次的区域</translation>
    </message>
    <message>
      <source>The last regions</source>
      <translation>上次的各个区域</translation>
    </message>
    <message>
      <source>The link on “%1” was put back by position.</source>
      <translation>“%1”上的链接已按位置放回。</translation>
    </message>
    <message>
      <source>The microphone</source>
      <translation>麦克风</translation>
    </message>
    <message>
      <source>The model added a remark of its own.</source>
      <translation>模型加入了自己的话。</translation>
    </message>
    <message>
      <source>The model could not write one of the letters.</source>
      <translation>模型无法写出其中一个字母。</translation>
    </message>
    <message>
      <source>The model failed while translating: %1.</source>
      <translation>模型在翻译时出错：%1。</translation>
    </message>
    <message>
      <source>The model file</source>
      <translation>模型文件</translation>
    </message>
    <message>
      <source>The model gave every passage back unchanged.</source>
      <translation>模型把每一段都原样返回了。</translation>
    </message>
    <message>
      <source>The model gave no answer.</source>
      <translation>模型没有给出回答。</translation>
    </message>
    <message>
      <source>The model gave no usable translation, so the original is kept.</source>
      <translation>模型没有给出可用的译文，因此保留原文。</translation>
    </message>
    <message>
      <source>The model left out “%1”, so it was put back by position.</source>
      <translation>模型漏掉了“%1”，已按位置放回。</translation>
    </message>
    <message>
      <source>The model put a label of its own in front.</source>
      <translation>模型在开头自行添加了标签。</translation>
    </message>
    <message>
      <source>The model ran on and was stopped.</source>
      <translation>模型停不下来，已被中止。</translation>
    </message>
    <message>
      <source>The model was unsure of: %1</source>
      <translation>模型没有把握的词：%1</translation>
    </message>
    <message>
      <source>The model's answer was not fit to use.</source>
      <translation>模型的回答不可用。</translation>
    </message>
    <message>
      <source>The model's confidence: %1.</source>
      <translation>模型的把握：%1。</translation>
    </message>
    <message>
      <source>The model's instructions seem to have come back.</source>
      <translation>译文中似乎混入了给模型的指令。</translation>
    </message>
    <message>
      <source>The model's own wording.</source>
      <translation>模型自己的措辞。</translation>
    </message>
    <message>
      <source>The new %1 is damaged too (%2). The disk may be failing.</source>
      <translation>新的%1也已损坏（%2）。磁盘可能有故障。</translation>
    </message>
    <message>
      <source>The one that was shared last time</source>
      <translation>上次共享的那个</translation>
    </message>
    <message>
      <source>The original had changed, so its new version was translated.</source>
      <translation>原件已改动，因此翻译的是新版本。</translation>
    </message>
    <message>
      <source>The original's digital signature does not hold for the translation.</source>
      <translation>原件的数字签名对译文无效。</translation>
    </message>
    <message>
      <source>The overlay needs no password, so this deck's text is stored unlocked until you delete it.</source>
      <translation>叠加翻译不需要密码，因此在您删除之前，这份文稿的文字将以未加密的形式保存。</translation>
    </message>
    <message>
      <source>The patched model</source>
      <translation>打过补丁的模型</translation>
    </message>
    <message>
      <source>The plugin %1 is skipped. %2</source>
      <translation>已跳过插件 %1。%2</translation>
    </message>
    <message>
      <source>The plugin for .%1 files is switched off in Settings.</source>
      <translation>处理 .%1 文件的插件已在“设置”中关闭。</translation>
    </message>
    <message>
      <source>The proxy at %1 does not answer. Check its port, and whether it is HTTP or SOCKS 5.</source>
      <translation>代理 %1 没有响应。请检查端口，以及它是 HTTP 还是 SOCKS 5。</translation>
    </message>
    <message>
      <source>The proxy at %1 refused to connect to %2 (%3).</source>
      <translation>代理 %1 拒绝连接 %2（%3）。</translation>
    </message>
    <message>
      <source>The proxy's address should look like http://proxy:8080 or socks5://proxy:1080.</source>
      <translation>代理地址应类似 http://proxy:8080 或 socks5://proxy:1080。</translation>
    </message>
    <message>
      <source>The publisher's public key</source>
      <translation>发布者的公钥</translation>
    </message>
    <message>
      <source>The request to the desktop's %1 portal was cancelled or refused.</source>
      <translation>对桌面 %1 门户的请求已被取消或拒绝。</translation>
    </message>
    <message>
      <source>The revision must be above %1.</source>
      <translation>版本号必须大于 %1。</translation>
    </message>
    <message>
      <source>The saved passages of %1 have been lost. Translate it again.</source>
      <translation>%1 已保存的段落已丢失。请重新翻译。</translation>
    </message>
    <message>
      <source>The screen is no longer connected.</source>
      <translation>该屏幕已断开。</translation>
    </message>
    <message>
      <source>The server at %1 answered with a list or other data in place of text.</source>
      <translation>服务器 %1 返回的是列表或其他数据，而不是文字。</translation>
    </message>
    <message>
      <source>The server at %1 answered with broken characters.</source>
      <translation>服务器 %1 返回了损坏的字符。</translation>
    </message>
    <message>
      <source>The server at %1 answered with reasoning and no translation. Switch its reasoning off, or choose another model.</source>
      <translation>服务器 %1 只返回了推理过程，没有译文。请关闭其推理功能，或选择其他模型。</translation>
    </message>
    <message>
      <source>The server at %1 did not answer in time.</source>
      <translation>%1 上的服务器没有及时应答。</translation>
    </message>
    <message>
      <source>The server at %1 does not answer as an OpenAI-compatible one.</source>
      <translation>%1 上的服务器的应答与 OpenAI 接口不兼容。</translation>
    </message>
    <message>
      <source>The server at %1 gave an empty answer.</source>
      <translation>服务器 %1 返回了空的回答。</translation>
    </message>
    <message>
      <source>The server at %1 lists no model. Name one.</source>
      <translation>%1 上的服务器没有列出模型。请指定一个。</translation>
    </message>
    <message>
      <source>The server at %1 refused (%2).%3</source>
      <translation>%1 上的服务器拒绝了请求（%2）。%3</translation>
    </message>
    <message>
      <source>The server at %1 stopped in the middle of its answer.</source>
      <translation>%1 上的服务器在回答中途停止了。</translation>
    </message>
    <message>
      <source>The server's address should look like http://localhost:11434/v1.</source>
      <translation>服务器地址应形如 http://localhost:11434/v1。</translation>
    </message>
    <message>
      <source>The server's key holds characters that a key cannot have.</source>
      <translation>服务器密钥含有不允许的字符。</translation>
    </message>
    <message>
      <source>The server's model</source>
      <translation>服务器上的模型</translation>
    </message>
    <message>
      <source>The settings file is damaged: %1. Defaults fill the gaps; the old file is %2.</source>
      <translation>设置文件已损坏：%1。缺失的部分已用默认值补上；旧文件为 %2。</translation>
    </message>
    <message>
      <source>The small model is %1 and translates only %2.</source>
      <translation>小模型为 %1，只支持%2。</translation>
    </message>
    <message>
      <source>The snapshot</source>
      <translation>截图</translation>
    </message>
    <message>
      <source>The sound device for %1 is not connected.</source>
      <translation>%1的声音设备未连接。</translation>
    </message>
    <message>
      <source>The sound from %1 has stopped.</source>
      <translation>%1的声音中断了。</translation>
    </message>
    <message>
      <source>The sound from %1 was lost for %2 s at %3.</source>
      <translation>%1 的声音在 %3 中断了 %2 秒。</translation>
    </message>
    <message>
      <source>The sound server does not answer.</source>
      <translation>声音服务没有响应。</translation>
    </message>
    <message>
      <source>The source is empty.</source>
      <translation>原文为空。</translation>
    </message>
    <message>
      <source>The source is older than what is installed: it has revision %1 of %2, and this computer has revision %3.</source>
      <translation>更新来源比已安装的旧：其中 %2 为第 %1 版，而本机已是第 %3 版。</translation>
    </message>
    <message>
      <source>The source with its translation</source>
      <translation>带译文的画面</translation>
    </message>
    <message>
      <source>The speech model %1 cannot start. %2</source>
      <translation>语音模型 %1 无法启动。%2</translation>
    </message>
    <message>
      <source>The speech model does not know “%1”.</source>
      <translation>语音模型不认识“%1”。</translation>
    </message>
    <message>
      <source>The tags for screen readers could not be kept. The new text can still be read aloud.</source>
      <translation>供屏幕阅读器使用的标签未能保留。新的文字仍可朗读。</translation>
    </message>
    <message>
      <source>The text is too long for this model.</source>
      <translation>文本对此模型来说太长。</translation>
    </message>
    <message>
      <source>The text is too long. The limit is %1 characters.</source>
      <translation>文本太长，上限为 %1 个字符。</translation>
    </message>
    <message>
      <source>The text reader stopped unexpectedly. Try again.</source>
      <translation>文字识别程序意外停止。请重试。</translation>
    </message>
    <message>
      <source>The text was kept, because a formula, a validation, a filter or a pivot table depends on it.</source>
      <translation>文字保持原样，因为有公式、数据验证、筛选或数据透视表依赖它。</translation>
    </message>
    <message>
      <source>The text was kept, because its translation would change what a formula finds.</source>
      <translation>文字保持原样，因为翻译会改变公式的查找结果。</translation>
    </message>
    <message>
      <source>The transcript appears here.</source>
      <translation>记录会显示在这里。</translation>
    </message>
    <message>
      <source>The transcript is in %1.</source>
      <translation>记录已保存到 %1。</translation>
    </message>
    <message>
      <source>The transcript is saved as soon as that is possible. To be safe, export it before you quit.</source>
      <translation>记录会在可以保存时立即保存。为保险起见，请在退出前导出。</translation>
    </message>
    <message>
      <source>The translated image</source>
      <translation>翻译后的图片</translation>
    </message>
    <message>
      <source>The translation appears here as it is written.</source>
      <translation>译文会随生成显示在这里。</translation>
    </message>
    <message>
      <source>The translation appears in place as soon as there is text.</source>
      <translation>一有文字，译文就会出现在原处。</translation>
    </message>
    <message>
      <source>The translation could not be drawn. A font for %1 may be missing.</source>
      <translation>无法绘制译文。可能缺少%1字体。</translation>
    </message>
    <message>
      <source>The translation did not come in time.</source>
      <translation>译文未能及时送达。</translation>
    </message>
    <message>
      <source>The translation is far longer than the original.</source>
      <translation>译文比原文长得多。</translation>
    </message>
    <message>
      <source>The translation repeats itself.</source>
      <translation>译文有重复。</translation>
    </message>
    <message>
      <source>The translation stops short.</source>
      <translation>译文没有译完。</translation>
    </message>
    <message>
      <source>The translation was stopped.</source>
      <translation>翻译已停止。</translation>
    </message>
    <message>
      <source>The whole screen</source>
      <translation>整个屏幕</translation>
    </message>
    <message>
      <source>The window was closed.</source>
      <translation>窗口已关闭。</translation>
    </message>
    <message>
      <source>The wording of fields, citations, equations and list choices was kept.</source>
      <translation>域、引文、公式和列表选项中的文字保持原样。</translation>
    </message>
    <message>
      <source>There is no camera %1.</source>
      <translation>没有摄像头 %1。</translation>
    </message>
    <message>
      <source>There is no delta that is smaller than %1, so it must go in whole.</source>
      <translation>没有比 %1 更小的增量包，因此必须完整放入。</translation>
    </message>
    <message>
      <source>There is no display. The window and the overlay need a desktop session.</source>
      <translation>没有显示环境。窗口和叠加翻译需要桌面会话。</translation>
    </message>
    <message>
      <source>There is no header row, so only the first two columns were read.</source>
      <translation>没有表头行，因此只读取了前两列。</translation>
    </message>
    <message>
      <source>There is no session bus, so the %1 portal cannot be reached.</source>
      <translation>没有会话总线，因此无法访问 %1 门户。</translation>
    </message>
    <message>
      <source>There is no sound server, so only recordings can be captioned.%1</source>
      <translation>没有声音服务，因此只能为录音生成字幕。%1</translation>
    </message>
    <message>
      <source>There is no speech model “%1”. Choose from %2.</source>
      <translation>没有名为“%1”的语音模型。可选：%2。</translation>
    </message>
    <message>
      <source>There is no translation model.</source>
      <translation>没有翻译模型。</translation>
    </message>
    <message>
      <source>There is nothing to export.</source>
      <translation>没有可导出的内容。</translation>
    </message>
    <message>
      <source>These look like keys, and were kept: %1.</source>
      <translation>这些看起来是键名，保持原样：%1。</translation>
    </message>
    <message>
      <source>They were kept, because formulas and other files refer to them.</source>
      <translation>保持原样，因为公式和其他文件会引用它们。</translation>
    </message>
    <message>
      <source>This X server lacks the %1 extension, which live capture needs.</source>
      <translation>此 X 服务器缺少实时捕获所需的 %1 扩展。</translation>
    </message>
    <message>
      <source>This build of the engine cannot use it.</source>
      <translation>此版本的引擎无法使用它。</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>This computer has %1.</source>
      <translation>本机有 %1。</translation>
    </message>
    <message>
      <source>This computer is hot</source>
      <translation>电脑过热</translation>
    </message>
    <message>
      <source>This computer's sound</source>
      <translation>本机的声音</translation>
    </message>
    <message>
      <source>This computer: %1</source>
      <translation>本机：%1</translation>
    </message>
    <message>
      <source>This copy of %1 has been changed: its hash is not the catalogue's.</source>
      <translation>这份 %1 已被改动：其哈希值与目录中的不同。</translation>
    </message>
    <message>
      <source>This cue is damaged.</source>
      <translation>这条字幕已损坏。</translation>
    </message>
    <message>
      <source>This cue's timing cannot be read.</source>
      <translation>无法读取这条字幕的时间。</translation>
    </message>
    <message>
      <source>This desktop has no %1 portal. %2</source>
      <translation>此桌面没有 %1 门户。%2</translation>
    </message>
    <message>
      <source>This desktop offers programs no hotkeys. In its keyboard settings, give a key to the command “surtitle --do snapshot”.</source>
      <translation>此桌面不向程序提供快捷键。请在桌面的键盘设置中，为命令“surtitle --do snapshot”指定按键。</translation>
    </message>
    <message>
      <source>This file has no columns to choose from, so all of it was translated.</source>
      <translation>此文件没有可供选择的列，因此已全部翻译。</translation>
    </message>
    <message>
      <source>This format has no bilingual form, so it holds only the translation.</source>
      <translation>此格式没有双语形式，因此只含译文。</translation>
    </message>
    <message>
      <source>This is in %1 script, not %2.</source>
      <translation>这是 %1 文字，而不是%2。</translation>
    </message>
    <message>
      <source>This is your correction.</source>
      <translation>这是您的更正。</translation>
    </message>
    <message>
      <source>This keyboard layout has no %1 key.</source>
      <translation>此键盘布局没有 %1 键。</translation>
    </message>
    <message>
      <source>This looks like %1, not %2.</source>
      <translation>这看起来是%1，而不是%2。</translation>
    </message>
    <message>
      <source>This model has no usable chat template.</source>
      <translation>此模型没有可用的对话模板。</translation>
    </message>
    <message>
      <source>This model's chat template is broken: %1.</source>
      <translation>此模型的对话模板有误：%1。</translation>
    </message>
    <message>
      <source>This page is a picture in which no text could be read.</source>
      <translation>此页是图片，其中没有识别出文字。</translation>
    </message>
    <message>
      <source>This system's keyring cannot keep the key. Set %1 instead.</source>
      <translation>系统的密钥环无法保存该密钥。请改为设置 %1。</translation>
    </message>
    <message>
      <source>This was not translated.</source>
      <translation>这段没有被翻译。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>To add a plugin, put it in the plugins folder and start Surtitle again. A plugin can do whatever a program can, so add only those that you trust.</source>
      <translation>要添加插件，请把它放进插件文件夹并重新启动 Surtitle。插件能做任何程序能做的事，请只添加您信任的插件。</translation>
    </message>
    <message>
      <source>To keep up, Surtitle %1 for now.</source>
      <translation>为了跟上语速，Surtitle 暂时%1。</translation>
    </message>
    <message>
      <source>To keep up, Surtitle listens with %1 until the captions are stopped.</source>
      <translation>为了跟上语速，在字幕停止之前 Surtitle 改用 %1 识别。</translation>
    </message>
    <message>
      <source>Tokens a second</source>
      <translation>每秒词元数</translation>
    </message>
    <message>
      <source>Transcript</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Transcripts</source>
      <translation>会议记录</translation>
    </message>
    <message>
      <source>Translate</source>
      <translation>翻译</translation>
    </message>
    <message>
      <source>Translate %1 into a new file, or prepare it so that the overlay is ready for your talk?</source>
      <translation>是把 %1 翻译成新文件，还是为演讲时的叠加翻译做好准备？</translation>
    </message>
    <message>
      <source>Translate a snapshot</source>
      <translation>截图翻译</translation>
    </message>
    <message>
      <source>Translate a snapshot in %1 seconds</source>
      <translation>%1 秒后截图翻译</translation>
    </message>
    <message>
      <source>Translate from</source>
      <translation>源语言</translation>
    </message>
    <message>
      <source>Translate into</source>
      <translation>目标语言</translation>
    </message>
    <message>
      <source>Translate text</source>
      <translation>翻译文本</translation>
    </message>
    <message>
      <source>Translate the clipboard</source>
      <translation>翻译剪贴板</translation>
    </message>
    <message>
      <source>Translate what is on your screen</source>
      <translation>翻译屏幕上的内容</translation>
    </message>
    <message>
      <source>Translate with it</source>
      <translation>用它翻译</translation>
    </message>
    <message>
      <source>Translating into %1</source>
      <translation>正在译成%1</translation>
    </message>
    <message>
      <source>Translating needs a model.</source>
      <translation>翻译需要模型。</translation>
    </message>
    <message>
      <source>Translating…</source>
      <translation>正在翻译…</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>译文</translation>
    </message>
    <message>
      <source>Translation and speech</source>
      <translation>翻译与语音</translation>
    </message>
    <message>
      <source>Translation is falling behind</source>
      <translation>翻译跟不上了</translation>
    </message>
    <message>
      <source>Translation memories (*.tmx)</source>
      <translation>翻译记忆库 (*.tmx)</translation>
    </message>
    <message>
      <source>Translation of the selected passage</source>
      <translation>所选段落的译文</translation>
    </message>
    <message>
      <source>Translations</source>
      <translation>译文</translation>
    </message>
    <message>
      <source>Translator</source>
      <translation>翻译器</translation>
    </message>
    <message>
      <source>Trust</source>
      <translation>信任</translation>
    </message>
    <message>
      <source>Trusted keys</source>
      <translation>受信任的密钥</translation>
    </message>
    <message>
      <source>Trusted: %1</source>
      <translation>已信任：%1</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Try the demo</source>
      <translation>试用演示</translation>
    </message>
    <message>
      <source>Two wordings</source>
      <translation>两种译法</translation>
    </message>
    <message>
      <source>Type or paste text here.</source>
      <translation>在此输入或粘贴文本。</translation>
    </message>
    <message>
      <source>Under strain</source>
      <translation>负载过高时</translation>
    </message>
    <message>
      <source>Unknown language “%1”. Use a code such as de, fr or zh, or a name such as German.</source>
      <translation>未知语言“%1”。请使用 de、fr、zh 之类的代码，或“德语”之类的名称。</translation>
    </message>
    <message>
      <source>Unload an idle model after</source>
      <translation>空闲多久后卸载模型</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>解锁</translation>
    </message>
    <message>
      <source>Updated %1.</source>
      <translation>已更新 %1。</translation>
    </message>
    <message>
      <source>Updated the prepared deck.</source>
      <translation>已更新准备好的演示文稿。</translation>
    </message>
    <message>
      <source>Updates</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <source>Use %1 for %2</source>
      <translation>用 %1 翻译成%2</translation>
    </message>
    <message>
      <source>Use a camera</source>
      <translation>使用摄像头</translation>
    </message>
    <message>
      <source>Use a file I have…</source>
      <translation>使用已有的文件…</translation>
    </message>
    <message>
      <source>Use it when there is one</source>
      <translation>有显卡时使用</translation>
    </message>
    <message>
      <source>Use less, and translate more slowly</source>
      <translation>少用内存，翻译会慢一些</translation>
    </message>
    <message>
      <source>Use the glossary</source>
      <translation>使用术语表</translation>
    </message>
    <message>
      <source>Use the small model (%1)</source>
      <translation>使用小模型（%1）</translation>
    </message>
    <message>
      <source>Use this</source>
      <translation>用这个</translation>
    </message>
    <message>
      <source>Vertical writing was left as it is.</source>
      <translation>竖排文字保持原样。</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <source>Waiting for a model</source>
      <translation>等待模型</translation>
    </message>
    <message>
      <source>Web subtitles (*.vtt)</source>
      <translation>网页字幕 (*.vtt)</translation>
    </message>
    <message>
      <source>Welcome to Surtitle</source>
      <translation>欢迎使用 Surtitle</translation>
    </message>
    <message>
      <source>What has been translated once comes back at once. Your corrections always win.</source>
      <translation>翻译过的内容会立即给出。您的更正总是优先。</translation>
    </message>
    <message>
      <source>What to export</source>
      <translation>要导出的内容</translation>
    </message>
    <message>
      <source>When one of these decks is on screen, the overlay shows your reviewed wording with no wait.</source>
      <translation>这些文稿出现在屏幕上时，叠加翻译会立即显示您审校过的译文。</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Where the model's translation of a sentence is not fit to show, the spoken words stay, marked.</source>
      <translation>若某句的译文不宜显示，则保留原话并加上标记。</translation>
    </message>
    <message>
      <source>Where to save</source>
      <translation>保存位置</translation>
    </message>
    <message>
      <source>Which language do you want to translate into? %1 covers %2.</source>
      <translation>要翻译成哪种语言？%1 支持%2。</translation>
    </message>
    <message>
      <source>Which window does the audience see?</source>
      <translation>观众看到的是哪个窗口？</translation>
    </message>
    <message>
      <source>Whole document</source>
      <translation>整个文档</translation>
    </message>
    <message>
      <source>Whole file</source>
      <translation>整个文件</translation>
    </message>
    <message>
      <source>Windows and screens</source>
      <translation>窗口和屏幕</translation>
    </message>
    <message>
      <source>Windows has no memory for a picture of %1 × %2 pixels.</source>
      <translation>Windows 没有足够的内存存放 %1 × %2 像素的画面。</translation>
    </message>
    <message>
      <source>Windows refused %1: %2</source>
      <translation>Windows 拒绝了 %1：%2</translation>
    </message>
    <message>
      <source>Word, PowerPoint, Excel, PDF, subtitle, HTML, EPUB, Markdown, CSV and text files, images and recordings</source>
      <translation>Word、PowerPoint、Excel、PDF、字幕、HTML、EPUB、Markdown、CSV 和文本文件，以及图片和录音</translation>
    </message>
    <message>
      <source>Word, PowerPoint, Excel, PDF, subtitles, web pages, e-books, tables, text, images and recordings.</source>
      <translation>Word、PowerPoint、Excel、PDF、字幕、网页、电子书、表格、文本、图片和录音。</translation>
    </message>
    <message>
      <source>Working memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Writing %1</source>
      <translation>正在写入 %1</translation>
    </message>
    <message>
      <source>X11 key grabs</source>
      <translation>X11 按键捕获</translation>
    </message>
    <message>
      <source>You</source>
      <translation>您</translation>
    </message>
    <message>
      <source>You are not allowed to use camera %1. Join the group that owns %2, usually “video”.</source>
      <translation>您没有使用摄像头 %1 的权限。请加入拥有 %2 的用户组，通常是“video”。</translation>
    </message>
    <message>
      <source>You get the same files in another language, with their formatting.</source>
      <translation>您将得到另一种语言的同一份文件，格式不变。</translation>
    </message>
    <message>
      <source>Your data is kept in %1</source>
      <translation>您的数据保存在 %1</translation>
    </message>
    <message>
      <source>Your desktop asks which window or screen to share. A mirror window then shows it.</source>
      <translation>桌面会询问要共享哪个窗口或屏幕，随后由镜像窗口显示。</translation>
    </message>
    <message>
      <source>Your edit is kept, but the file was not updated. %1</source>
      <translation>您的修改已保存，但文件未更新。%1</translation>
    </message>
    <message>
      <source>Your file stays where it is.</source>
      <translation>您的文件会留在原处。</translation>
    </message>
    <message>
      <source>Your organisation can publish newer translation models. Only signed ones are installed.</source>
      <translation>您的组织可以发布更新的翻译模型。只有带签名的才会安装。</translation>
    </message>
    <message>
      <source>Your own file</source>
      <translation>您自己的文件</translation>
    </message>
    <message>
      <source>Your system's tesseract-ocr-%1 package works too.</source>
      <translation>也可以使用系统的 tesseract-ocr-%1 软件包。</translation>
    </message>
    <message>
      <source>a PowerPoint presentation</source>
      <translation>PowerPoint 演示文稿</translation>
    </message>
    <message>
      <source>a Rich Text file</source>
      <translation>RTF 文件</translation>
    </message>
    <message>
      <source>a Word document</source>
      <translation>Word 文档</translation>
    </message>
    <message>
      <source>a gzip archive</source>
      <translation>gzip 压缩包</translation>
    </message>
    <message>
      <source>a pack or an update</source>
      <translation>模型包或更新</translation>
    </message>
    <message>
      <source>a picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>a reading pack</source>
      <translation>识字包</translation>
    </message>
    <message>
      <source>a style</source>
      <translation>风格</translation>
    </message>
    <message>
      <source>a web page</source>
      <translation>网页</translation>
    </message>
    <message>
      <source>a zip archive, such as a Word, Excel or EPUB file</source>
      <translation>ZIP 压缩包，例如 Word、Excel 或 EPUB 文件</translation>
    </message>
    <message>
      <source>already exists</source>
      <translation>已存在</translation>
    </message>
    <message>
      <source>already in %1.</source>
      <translation>已经是%1。</translation>
    </message>
    <message>
      <source>an Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>an OpenDocument presentation</source>
      <translation>OpenDocument 演示文稿</translation>
    </message>
    <message>
      <source>an OpenDocument spreadsheet</source>
      <translation>OpenDocument 电子表格</translation>
    </message>
    <message>
      <source>an OpenDocument text</source>
      <translation>OpenDocument 文本</translation>
    </message>
    <message>
      <source>an RTF document</source>
      <translation>RTF 文档</translation>
    </message>
    <message>
      <source>an e-book</source>
      <translation>电子书</translation>
    </message>
    <message>
      <source>an old Excel workbook</source>
      <translation>旧版 Excel 工作簿</translation>
    </message>
    <message>
      <source>an old Office file</source>
      <translation>旧版 Office 文件</translation>
    </message>
    <message>
      <source>an old PowerPoint presentation</source>
      <translation>旧版 PowerPoint 演示文稿</translation>
    </message>
    <message>
      <source>an old Word document</source>
      <translation>旧版 Word 文档</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>以及另外 %1 项</translation>
    </message>
    <message>
      <source>any</source>
      <translation>任意</translation>
    </message>
    <message>
      <source>available</source>
      <translation>可下载</translation>
    </message>
    <message>
      <source>came with Tesseract</source>
      <translation>Tesseract 自带</translation>
    </message>
    <message>
      <source>downloading</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>earlier sentences</source>
      <translation>上文</translation>
    </message>
    <message>
      <source>entry %1</source>
      <translation>条目 %1</translation>
    </message>
    <message>
      <source>formatting marks</source>
      <translation>格式标记</translation>
    </message>
    <message>
      <source>glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>glossary terms</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>has a page with over %1 MB of drawing</source>
      <translation>有一页的绘图数据超过 %1 MB</translation>
    </message>
    <message>
      <source>has a page with over %1 drawing steps</source>
      <translation>有一页的绘图步骤超过 %1 个</translation>
    </message>
    <message>
      <source>has been changed in the meantime</source>
      <translation>在此期间已被修改</translation>
    </message>
    <message>
      <source>has drawings nested over %1 deep</source>
      <translation>的绘图嵌套超过 %1 层</translation>
    </message>
    <message>
      <source>has ended</source>
      <translation>已播放完毕</translation>
    </message>
    <message>
      <source>in low-memory mode</source>
      <translation>以低内存模式</translation>
    </message>
    <message>
      <source>in use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>installed</source>
      <translation>已安装</translation>
    </message>
    <message>
      <source>into %1</source>
      <translation>成%1</translation>
    </message>
    <message>
      <source>is damaged or cut off from here on</source>
      <translation>从此处起已损坏或不完整</translation>
    </message>
    <message>
      <source>it is not a JSON object</source>
      <translation>它不是 JSON 对象</translation>
    </message>
    <message>
      <source>its name does not say what it is</source>
      <translation>从文件名看不出它的类型</translation>
    </message>
    <message>
      <source>its repeat counts are too large</source>
      <translation>其重复次数过大</translation>
    </message>
    <message>
      <source>leaves out context</source>
      <translation>省略上下文</translation>
    </message>
    <message>
      <source>list of document jobs</source>
      <translation>文档任务列表</translation>
    </message>
    <message>
      <source>loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <source>match case</source>
      <translation>区分大小写</translation>
    </message>
    <message>
      <source>minutes</source>
      <translation>分钟</translation>
    </message>
    <message>
      <source>more passage</source>
      <translation>个其他段落</translation>
    </message>
    <message>
      <source>more remark</source>
      <translation>条其他说明</translation>
    </message>
    <message>
      <source>not at all</source>
      <translation>无法运行</translation>
    </message>
    <message>
      <source>notes or context</source>
      <translation>说明或上下文</translation>
    </message>
    <message>
      <source>off</source>
      <translation>已停用</translation>
    </message>
    <message>
      <source>on the CPU</source>
      <translation>在 CPU 上</translation>
    </message>
    <message>
      <source>on the GPU</source>
      <translation>在 GPU 上</translation>
    </message>
    <message>
      <source>partly on the GPU</source>
      <translation>部分在 GPU 上</translation>
    </message>
    <message>
      <source>placeholders</source>
      <translation>占位符</translation>
    </message>
    <message>
      <source>read</source>
      <translation>读取</translation>
    </message>
    <message>
      <source>recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <source>resting</source>
      <translation>休眠中</translation>
    </message>
    <message>
      <source>shows only finished sentences</source>
      <translation>只显示说完的句子</translation>
    </message>
    <message>
      <source>speech in %1 languages</source>
      <translation>%1 种语言的语音</translation>
    </message>
    <message>
      <source>speech so far</source>
      <translation>已识别的语音</translation>
    </message>
    <message>
      <source>standing notes</source>
      <translation>常备说明</translation>
    </message>
    <message>
      <source>stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>store of prepared decks</source>
      <translation>已准备的文稿库</translation>
    </message>
    <message>
      <source>store of transcripts</source>
      <translation>会议记录库</translation>
    </message>
    <message>
      <source>style</source>
      <translation>风格</translation>
    </message>
    <message>
      <source>taken for codes, addresses or the like.</source>
      <translation>被视为代码、地址之类。</translation>
    </message>
    <message>
      <source>tensor %1</source>
      <translation>张量 %1</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>the microphone</source>
      <translation>麦克风</translation>
    </message>
    <message>
      <source>the model changed nothing.</source>
      <translation>模型未作任何改动。</translation>
    </message>
    <message>
      <source>there may be too little memory</source>
      <translation>可能是内存不足</translation>
    </message>
    <message>
      <source>this computer</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>translation memory</source>
      <translation>翻译记忆库</translation>
    </message>
    <message>
      <source>unchecked machine translations were left out</source>
      <translation>条未经检查的机器译文未导入</translation>
    </message>
    <message>
      <source>units lack two texts in languages that Surtitle knows</source>
      <translation>条缺少 Surtitle 所支持语言的两段文本</translation>
    </message>
    <message>
      <source>unpacks to over %1 GB</source>
      <translation>解压后超过 %1 GB</translation>
    </message>
    <message>
      <source>uses %1</source>
      <translation>改用 %1</translation>
    </message>
    <message>
      <source>were there already and stay as they were</source>
      <translation>条已存在，保持不变</translation>
    </message>
    <message>
      <source>what Surtitle cannot read</source>
      <translation>Surtitle 无法读取的文件</translation>
    </message>
    <message>
      <source>what is a translation already</source>
      <translation>已经是译文的文件</translation>
    </message>
    <message>
      <source>works on fewer cores</source>
      <translation>减少使用的核心</translation>
    </message>
    <message>
      <source>write the translation of</source>
      <translation>写入译文：</translation>
    </message>
    <message>
      <source>“%1” became “%2”.</source>
      <translation>“%1”变成了“%2”。</translation>
    </message>
    <message>
      <source>“%1” cannot be a hotkey. End it with a letter, a digit, Space or F1 to F12.</source>
      <translation>“%1”不能作为快捷键。请以字母、数字、空格或 F1 至 F12 结尾。</translation>
    </message>
    <message>
      <source>“%1” cannot be a model's id. `surtitle models list` shows them.</source>
      <translation>“%1”不能作为模型的标识。`surtitle models list` 可列出各标识。</translation>
    </message>
    <message>
      <source>“%1” for “%2”</source>
      <translation>“%2”译为“%1”</translation>
    </message>
    <message>
      <source>“%1” has no translation.</source>
      <translation>“%1”没有译文。</translation>
    </message>
    <message>
      <source>“%1” in %2, which is used</source>
      <translation>%2 中的“%1”（采用此项）</translation>
    </message>
    <message>
      <source>“%1” is already translated as “%2”. Edit that term, or switch it off.</source>
      <translation>“%1”已译为“%2”。请编辑或停用该术语。</translation>
    </message>
    <message>
      <source>“%1” is in the wrong script.</source>
      <translation>“%1”使用了错误的文字。</translation>
    </message>
    <message>
      <source>“%1” is missing.</source>
      <translation>缺少“%1”。</translation>
    </message>
    <message>
      <source>“%1” is needed for typing. Hold Ctrl or Alt too.</source>
      <translation>“%1”用于打字。请同时按住 Ctrl 或 Alt。</translation>
    </message>
    <message>
      <source>“%1” is neither a model's id nor a file.</source>
      <translation>“%1”既不是模型的标识，也不是文件。</translation>
    </message>
    <message>
      <source>“%1” is not a language pair such as en-de.</source>
      <translation>“%1”不是 en-de 这样的语言对。</translation>
    </message>
    <message>
      <source>“%1” is not a usable regular expression: %2.</source>
      <translation>“%1”不是可用的正则表达式：%2。</translation>
    </message>
    <message>
      <source>“%1” is not in the original.</source>
      <translation>原文中没有“%1”。</translation>
    </message>
    <message>
      <source>“%1” is not one of Surtitle's language codes.</source>
      <translation>“%1”不是 Surtitle 的语言代码。</translation>
    </message>
    <message>
      <source>“%1” is waiting.</source>
      <translation>“%1”正在等待。</translation>
    </message>
    <message>
      <source>“%1” seems to have been converted to “%2”.</source>
      <translation>“%1”似乎被换算成了“%2”。</translation>
    </message>
    <message>
      <source>“%1” under “%2” should be yes or no.</source>
      <translation>“%2”列下的“%1”应为 yes 或 no。</translation>
    </message>
    <message>
      <source>⚠ Check this</source>
      <translation>⚠ 请检查</translation>
    </message>
    <message>
      <source>⚠ Likely wrong</source>
      <translation>⚠ 很可能有误</translation>
    </message>
    <message>
      <source>⚠ Not translated</source>
      <translation>⚠ 未翻译</translation>
    </message>
  </context>
</TS>
