<?xml version='1.0' encoding='UTF-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Surtitle</name>
    <message>
      <source>%1 %2, which is more than Surtitle reads.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 %2. Its last picture stays.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 Captions resume when it is back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 Export this transcript if you want to keep it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 It is skipped for %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 It is skipped.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 It may be %2 script. %3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 Its terms are not being used.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 Translation carries on without it for now.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 and %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 arrived with the wrong hash, so it was discarded.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 cannot recognise spoken %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 cannot start: %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 cannot translate %2. It covers %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 cores; %2 of memory, %3 free.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 covers %2, not %3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 crashed or hung while it was imported.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 failed (%2).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 failed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 failed. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 files are not supported</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 finding</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 flagged by the checks.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 graphics</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has a manifest that Surtitle cannot use (%2: %3).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has a part that unpacks to over %2 MB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has a wrong value</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has another model named %2 than this computer. Remove this one first.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has been changed or damaged. Copy it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has been changed since it was signed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has been changed: files were added to it or taken out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has been changed: it is longer than what was signed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has been changed: it was unpacked and zipped again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has been changed: its hash is not the one that was signed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has been moved or deleted.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has changed since it was translated. Translate it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has no audio.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has no chat template, so it cannot be asked to translate.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has no column named “%2”. Its columns are: %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has no pages.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has no text to translate.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 has no video.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 holds no file to translate.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 holds no picture that can be played. The limit is 7680 × 4320.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 holds no sound that can be played.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 holds no subtitles: no text with a start and an end time was found in it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 holds no terms. It needs a source and a target column.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 in %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 in %2. %3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is a damaged or cut-off GGUF file. Download it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is a recording, which needs a speech model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is a zip archive, but not an EPUB book.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is already in %2.%3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is already the key for “%2”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is an original, and Surtitle never replaces one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is another kind of model (%2, where %3 is expected).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is copy-protected (DRM), so its text cannot be read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is cut off at %2. What came before that was captioned.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is cut off or damaged: its manifest is not valid JSON.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is cut off. Copy it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is cut off. Save or download it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is cut off: it has %2 of %3 bytes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged in places. The rest was captioned.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged or cut off (%2).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged or cut off, or is not a recording.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged or cut off, or is not a video.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged or cut off. `surtitle captions --input` can caption what is left.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged or is not a TMX file: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged or is not an XLSX workbook.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged or is not an image. Surtitle reads %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged, locked or in an old format. Save it as XLSX or CSV.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged, or is not %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged, or is not the kind of file that its name says.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged. Save or download it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: Office files may not declare XML entities.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: a quotation mark in row %2 is never closed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: it does not say where its contents are.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: it holds a value that Office does not allow.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: its XML cannot be read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: its main part is missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: its part %2 is missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is damaged: one of its slides or sheets is missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is in a format that needs a newer Surtitle.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is nested more than %2 levels deep.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is no longer prepared.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not a GGUF model file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not a PDF, though its name says so.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not a Surtitle pack.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not a Surtitle pack: it has no manifest.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not a deck. Prepare takes a PPTX or PDF file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not a readable table: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not an Ed25519 private key in a PEM file without a password.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not an ordinary file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not installed. `surtitle models get %2` fetches it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not signed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not text in an encoding that Surtitle knows. Save it as UTF-8.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not the kind of file that its name says: it is %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is not valid JSON: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is older than what is installed: it has revision %2 of %3, and this computer has revision %4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is packed in a way that its format does not allow. Save it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is protected by a password. Save a copy without one, and translate that.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is protected by a password. Save a copy without one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is really %2. Change its name to end in %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is really a %2 file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is saved. The computer that imports it should show the key %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is signed with the key %2, which is not trusted.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is signed with the key %2, which this computer does not know. The computer that exported it showed its key; go on only if they are the same.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is the original, which Surtitle never changes. Choose another name.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is too large. The limit is %2 MB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is too large. The limit is %2 megapixels, and %3 pixels a side.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is too large: it needs about %2 GB of memory, and Surtitle can use %3 GB. Split it into smaller files.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is too large: it unpacks to more than %2 GB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 is under the %2. %3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 jobs are selected.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 keeps changing. Try again when it has been saved for good.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 languages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 must hold a list of objects, or one object from source to target.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 needs LibreOffice, which is not installed. Install it, or open the file in the program that made it, choose Save As, pick the %2 format, and translate that copy.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 needs a password.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 not translated: %2 %3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 other languages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 reading pack</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 reading packs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 refused the download (%2).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 suits this computer: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 takes no %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 term%2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 terms</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 to %2 and %3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 to check, shown first.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 tokens a second</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 translations are in %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 types a character in your keyboard layout.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 unpacks to more than %2 MB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 was not updated. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1 “%2”. Choose: %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1!%2, comment</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, %2, %3 licence</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, about %2 s left</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, about %2%3 min left</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, alt text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, chart</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, comments</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, margins</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, notes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, revision %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, row</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, so for now Surtitle %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, so the demo translates into German.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1, text box</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1: It is above the header, so it was not read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1: “%2” is already “%3”, so “%4” is switched off.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>%1: “%2” is “%3” here but %4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>(%1 of %2 layers)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>(not translated)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>(on Debian or Ubuntu: %1).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>, %1 of %2 free</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>, %1 to check</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A chart's labels have grown, and may leave less room for the chart. Check how it looks.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A chord that types a character with AltGr is not used.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A folder or web address with updates</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A hotkey could not be set up. Another program may be using it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A model is downloaded once. After that, Surtitle needs no network.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A picture on page %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A public key is 64 digits and letters from a to f, or a .pub file that holds them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A region lies outside the screens.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A segment stopped the engine twice, so it was left untranslated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A term is longer than %1 characters.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A text box kept its size. Check that its longer text still fits.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A translated content control is no longer tied to the document's properties.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A translation may not fit its box, even at the smallest readable size.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A translation was left out, because Excel allows only %1 characters there.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accept and download</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accept and import</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add a file…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add a term below, or import a file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add files</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add the term</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add the terms in %1 to the glossary?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Added %1 of the terms in %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Address</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Also into</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Alt</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Always on</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An embedded file was not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An embedded object was not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An empty translation is not saved.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An installed package</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An update is ready: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>And %1 more.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>And %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another Surtitle has it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another copy of Surtitle is %1 %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another copy of Surtitle is working on %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another download is still running.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another program is reading the %1, so traces may remain. Try again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another program uses %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another task on the Models page is still running.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Any text in a vector or damaged picture was not read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Any text inside pictures was not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Back</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Background</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Backspace switches it off. Esc keeps it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Beside the original</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Bilingual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Book details</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Both</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Built in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>By keyboard: arrows move, Shift and arrows select, Enter translates.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Camera %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Camera %1 gives no picture. Another program may be using it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Camera %1 gives no picture. Check that it is plugged in, that no other program is using it, and that the system's privacy settings allow it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Camera %1 was disconnected. Plug it in again to go on.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cancel the download</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot %1 %2. It may be damaged (%3).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot change what starts at login: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot connect to PipeWire. Check that it is installed and running.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot export as %1. End the name in .csv, .tsv, .xlsx or .json.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot load %1: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot open %1: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot open the display “%1”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot reach %1 (%2).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot reach the server at %1%2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot read the desktop's screenshot, %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot record from %1. Another program may be using it, or Surtitle may not be allowed to.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot save a transcript as %1. End the name in %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot save an image as %1. End the name in .png or .jpg.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot start the model: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot take a picture of the screen: %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot translate %1: %2. Surtitle reads %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot use the %1 (%2): %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot write %1 for %2: it is the translation of %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot write %1: %2 is read-only or not a folder. Choose another.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot write %1: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot write %1: something that is not a file has that name.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Caption a recording…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Captions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Captions need a speech model. %1 suits this computer: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Capture on Wayland needs PipeWire. Install the pipewire package.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Carbon hot keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Change the hotkeys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Check</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Check now</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Check once a day, when idle and on mains power</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Check the address and the model's name.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Check the key.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Check “%1”: %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Chinese, Japanese and most Latin text on slides and in pictures needs nothing more. These languages do.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a model file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a public key</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a window or screen…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose an audio or video file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose the folder with updates</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose what to share…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clear…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Closing the window</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column “%1”</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Columns</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Comments and highlights were not translated or moved.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Context</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Copy the original</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Copy the translation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Correction</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Could not get %1. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Could not get the %1. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decks (%1)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete %1?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete the prepared translation of %1? The deck's own file stays.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete the transcript</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete “%1” for good?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Desktop</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Detect language</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Detected: %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Do not translate</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Documents</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Documents (%1);;All files (*)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Domain</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Done</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Download</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Download %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Download it and start</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Download models from</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Download progress</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Downloading %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Downloading the %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag around each part that you want translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag around the text, or press Enter for the whole screen.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drop files or a folder here</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Earlier transcripts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ease off when hot, low on battery or falling behind</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>English</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Entry %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every column of text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Everything in %1 is installed already.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export TMX…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export a pack</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export and import</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the glossary</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the memory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the transcript</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>File</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>File format</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Files</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Files and prepared decks</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Finishing the last words…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Following “%1”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Follows the glossary: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>For example: We are a hospital; a “trial” is a clinical trial</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>For example: formal, or plain and friendly</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>For example: http://localhost:11434/v1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Forget all machine translations? Your corrections stay.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Forget them</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Form fields were not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From any language</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Front matter</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fullscreen</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fullscreen on screen %1 (%2)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Further frames</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fusion</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Get a reading pack</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Get a speech model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Glossaries (*%1)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Going through the recording…%1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Good morning.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Graphics card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Heard</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hotkeys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hotkeys need a desktop session. Run Surtitle from one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hugging Face</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>If letters or words look wrong, save it as UTF-8 and translate it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>If that is not its language, choose the source language yourself.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Images (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Images (*.png *.jpg)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import TMX…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import a glossary</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import a pack</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import a pack…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import a translation memory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Imported %1 from %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In %1, skipped %2: %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In a folder…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In a window</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In use</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Install</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Install %1 (%2)?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Install xdg-desktop-portal and your desktop's back end for it, then log in again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Installed %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Installing %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Interface language</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Into</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Into any language</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It crashed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It has been removed or updated in the meantime.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It has more cells than the header. Put quotes around a term with a separator in it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It holds codes, numbers or dates.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It is neither a whole wheel nor a folder with a pyproject.toml.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It was cancelled.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It was not chosen.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It was started from the command line.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It would have to be downloaded again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Its metadata is wrong: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Its translation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep both</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep the original beside its translation, where the format allows it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kept in the system's keyring</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Key</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kind</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Languages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Leave keys out of the server's address. Use Settings, or %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Left as it was</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>LibreOffice converted the file and back, which drops macros and can shift the layout.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>LibreOffice could not convert %1. The file may be damaged.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>LibreOffice did not finish converting %1 in %2 minutes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Licence: %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Line %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Links to headings keep their addresses, which may no longer match the translated headings.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>List numbering</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Listen to</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Listening</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Listening…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Live capture needs 24-bit colour, and this window has %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Live capture needs Windows 10, version 1703 or later.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lock the bar</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lock, and let clicks through</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Login</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Looking at this computer…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Machine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Markdown (*.md)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Match case</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Measure its speed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Meeting</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Memory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Meta</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ModelScope (China)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Models</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Models (*.gguf)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>More languages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Move to the show when it starts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Much of the original is missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>NPU: %1. This build of the engine cannot use it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Names and terms here are always translated your way. %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Needs another name</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Needs its password</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Never</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>New term</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No camera was found. Plug one in and try again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No device matches</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No installed font can draw all of this %1 text, so some letters are missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No installed font has all the letters of this %1 text, so the original is shown. Install Noto Sans %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No key is trusted yet.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No key is trusted yet. Add the publisher's on the Models page, or by `surtitle models trust`.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No model yet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No model “%1” is installed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No other language</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No program on this computer opens %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No slide was found, so the whole view is translated. It works best with all four corners in view.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No sound comes from %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No sound is coming from %1. Is it muted?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No source of updates is set. Give one on the Models page, or to `surtitle models source`.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No speech was heard in %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No speech was heard.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No target language is set</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No text was found in %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No text was found there.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No translation model is installed yet.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No translation model is installed yet. `surtitle models list` shows what to get.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No translation model “%1” is installed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No working plugin reads .%1 files.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not translated</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Notes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nothing in %1 could be translated. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nothing to export</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Noto Sans %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>OCR: finds text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>OCR: reads text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Off</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only an animation's first frame is translated and kept.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Opacity</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open Surtitle</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open a key file…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open an image</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open an image…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open files</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open the plugins folder</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open the system's settings</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Original</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Page %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Page%1 %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Part of speech</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Part of the model's instructions or context came back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Passages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Password</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pause</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Paused</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pick the window that shows the slides. If you start a show from it, Surtitle follows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pictures and objects that are only linked from outside the file were left out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pictures and recordings cannot be read here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>PipeWire cannot send the picture: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Plug one in.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Plugin</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Plugins</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Prepare a deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Prepare a deck…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Prepared</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Prepared decks</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Prepared decks (%1)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Prepared. The overlay will show this wording.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Preparing %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Press Start captions, and read along in a bar above your call.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Press the keys…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Processor cores</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Progress</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Public keys (*.pub)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Quit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading %1 needs Tesseract. On Debian or Ubuntu: sudo apt install tesseract-ocr</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading %1 needs its reading pack. Install it on the Models page, under Reading packs, or with `surtitle models get ocr-%2`.%3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading packs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading picture %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Regular expression</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remember translations</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remembered translations</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove %1? %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Replace</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Replace the existing file?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Resume</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Row %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save as a correction</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the correction</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the edit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the image</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the term</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save them. Sound is never saved</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save translations in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save what is installed here as one file, and import that on a computer with no network.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Saved as %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Screen</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Screen %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Search</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Search the glossary</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Search the memory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Search the transcript</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See the plugin %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Select a translation to correct it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Select regions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Select regions…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Send all text to this server instead of translating here</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Send the mirror</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Server</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Several devices match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Share the window “Surtitle mirror” in your call, or send it to a projector.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sheet names</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Shift</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show in folder</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show it in a mirror window, to share in a call or send to a projector</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show or hide the original</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show the model the topic and the last three segments</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show the original too</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Showing the wording prepared for “%1”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slide %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slide master</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slide shows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slides</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Small doubt</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Smallest text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Some menus close when Alt is pressed. For those, use the delayed snapshot in the tray icon's menu.</source>
      <translation>有些菜单会在按下 Alt 时关闭。遇到这种情况，请使用托盘图标菜单中的延时截图。</translation>
    </message>
    <message>
      <source>Some text had to be made very small to fit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Some text is in a font that does not say which letters it draws, and was left.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Some text is in a script that Surtitle cannot read. Choose its language to see what it needs.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sound level</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sound level %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Speech recogniser</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Speech recognition failed twice. %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Speech recognition was stopped.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Standing notes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start PulseAudio or PipeWire.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start captions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start in the tray when I log in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start or stop captions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start or stop the overlay</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start with the small model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>State</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stay in the tray, if there is one</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stop</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stop the captions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stop trusting</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stopped before the last words were captioned.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Style</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Subtitles (*.srt)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle bar</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle cannot listen for files to open: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle cannot read %1 in pictures.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle captions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle demo: arrow keys turn the page, Esc closes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle ended suddenly several times while it was working on this file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle has not installed the %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle hit an unexpected fault (%1: %2).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle is already running, but does not answer. End it, then try again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle is back at full strength.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle may not record the screen or its sound. Allow it under Privacy &amp; Security, Screen &amp; System Audio Recording, and then start Surtitle again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle may not use the microphone. Allow it in the system's settings, under Privacy, Microphone.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle mirror</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle overlay</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle packs (*%1)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle stays here, ready for its hotkeys. Quit it from this icon's menu.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle translates on this computer, so nothing that you read leaves it. It needs a model first.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle · Prepared</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Surtitle's process ended unexpectedly. The next call starts it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Swap the languages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Switched on</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>System</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>System sound</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Table of contents</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Term</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Terms</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tesseract could not read %1: %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text (*.txt)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text colour</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text in a drawing was not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text in a fixed-width font was taken for code, and was left.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text inside formulas was kept.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text leaves Surtitle: it is sent to %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text size</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text that is hidden, or is the outline of a picture, was left as it is.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text that is included from another file format was not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text that is marked as deleted was kept as it was.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text to translate</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is not the password of %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The %1 is locked by another program (%2).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The %1 plugin</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The %1 plugin is not installed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The %1 plugin of %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The %1 was damaged, so a new one was started. The old one is %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The %1 was written by a newer Surtitle, so this one leaves it alone.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The GPU could not recognise speech, so the CPU does. %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The GPU could not start, so Surtitle uses the CPU. %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The GlobalShortcuts portal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The Python API needs a Python interpreter, so it cannot run in a frozen program.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The battery is low</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The book lists this part, but does not contain it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The captured picture is all black. Surtitle may not be allowed to record the screen, or the application hides its picture, as protected video does. Try another window, or the snapshot key.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The chart's data could not be translated, so editing the data brings the old labels back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The checks flagged %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The checks flagged none.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The clipboard holds no text and no picture. Copy something first.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The clipboard holds over 20,000 characters. Translate it as a document instead.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The connection to the desktop's portal was lost.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The connection to the display was lost.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The copy that came from a pack or an update is deleted.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The deck is in English already</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The delta</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The delta is damaged or cut off.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The delta is in a format that Surtitle does not know.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The delta was made for another base file, and the source does not hold the whole model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The delta was made for another file than %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop did not grant %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop gave no screenshot. Allow Surtitle to take screenshots, in the desktop's settings for apps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop has stopped sharing the window or screen.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop may choose other keys. Its keyboard settings show and change them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop shared nothing. Start again, and choose a window or a screen. If you did choose one, the desktop's portal has failed: update it, or log in to an X11 session.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop took the hotkeys back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop's %1 portal does not answer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The desktop's %1 portal failed: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The disk is too full: %1 is needed in %2, and %3 is free.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The download was cut off. Trying again resumes it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The emphasis on “%1” was lost.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The engine crashed while running %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The engine stopped answering.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The file is not in Unicode, and was read as %1 text. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The first that the server lists</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The glossary is in %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The glossary pattern “%1” took too long, so it is being skipped.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The glossary's “%1” for “%2” has no place here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The installed models are up to date.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The key is in the system's keyring.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The labels in a chart of a newer kind, such as a waterfall or a map, were not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The labels of form controls were not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The language changes the next time that Surtitle starts.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The last region</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The last regions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The link on “%1” was put back by position.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The microphone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model added a remark of its own.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model failed while translating: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model gave every passage back unchanged.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model gave no answer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model left out “%1”, so it was put back by position.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model ran on and was stopped.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model was unsure of: %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model's confidence: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model's instructions seem to have come back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model's own wording.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The one that was shared last time</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The original had changed, so its new version was translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The original's digital signature does not hold for the translation.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The overlay needs no password, so this deck's text is stored unlocked until you delete it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The patched model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The plugin %1 is skipped. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The plugin for .%1 files is switched off in Settings.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The publisher's public key</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The request to the desktop's %1 portal was cancelled or refused.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The revision must be above %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The screen is no longer connected.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server at %1 did not answer in time.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server at %1 does not answer as an OpenAI-compatible one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server at %1 lists no model. Name one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server at %1 refused (%2).%3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server at %1 stopped in the middle of its answer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server's address should look like http://localhost:11434/v1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server's key holds characters that a key cannot have.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The server's model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The settings file is damaged: %1. Defaults fill the gaps; the old file is %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The small model is %1 and translates only %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The snapshot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sound device for %1 is not connected.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sound from %1 has stopped.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sound server does not answer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The source is empty.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The source is older than what is installed: it has revision %1 of %2, and this computer has revision %3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The source with its translation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The speech model %1 cannot start. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The speech model does not know “%1”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The tags for screen readers could not be kept. The new text can still be read aloud.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The text is too long for this model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The text is too long. The limit is %1 characters.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The text reader stopped unexpectedly. Try again.</source>
      <translation>文字识别程序意外停止。请重试。</translation>
    </message>
    <message>
      <source>The text was kept, because a formula, a validation, a filter or a pivot table depends on it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The text was kept, because its translation would change what a formula finds.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The transcript appears here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The transcript is in %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translated image</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translation appears here as it is written.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translation appears in place as soon as there is text.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translation could not be drawn. A font for %1 may be missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translation is far longer than the original.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translation repeats itself.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translation stops short.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The translation was stopped.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The whole screen</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The window was closed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The wording of fields, citations, equations and list choices was kept.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no camera %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no delta that is smaller than %1, so it must go in whole.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no display. The window and the overlay need a desktop session.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no header row, so only the first two columns were read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no session bus, so the %1 portal cannot be reached.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no sound server, so only recordings can be captioned.%1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no speech model “%1”. Choose from %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is nothing to export.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These look like keys, and were kept: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>They were kept, because formulas and other files refer to them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This X server lacks the %1 extension, which live capture needs.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This build of the engine cannot use it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This computer</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This computer has %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This computer is hot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This computer's sound</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This computer: %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This copy of %1 has been changed: its hash is not the catalogue's.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This cue is damaged.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This cue's timing cannot be read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This desktop has no %1 portal. %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This desktop offers programs no hotkeys. In its keyboard settings, give a key to the command “surtitle --do snapshot”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This file has no columns to choose from, so all of it was translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This format has no bilingual form, so it holds only the translation.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This is in %1 script, not %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This is your correction.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This keyboard layout has no %1 key.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This looks like %1, not %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This model has no usable chat template.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This model's chat template is broken: %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This page is a picture in which no text could be read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This system's keyring cannot keep the key. Set %1 instead.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This was not translated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Time</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>To add a plugin, put it in the plugins folder and start Surtitle again. A plugin can do whatever a program can, so add only those that you trust.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>To keep up, Surtitle %1 for now.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>To keep up, Surtitle listens with %1 until the captions are stopped.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tokens a second</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Transcript</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Transcripts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate %1 into a new file, or prepare it so that the overlay is ready for your talk?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate a snapshot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate a snapshot in %1 seconds</source>
      <translation>%1 秒后翻译截图</translation>
    </message>
    <message>
      <source>Translate from</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate into</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate the clipboard</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate what is on your screen</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translate with it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translating into %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translating needs a model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translating…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translation and speech</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translation is falling behind</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translation memories (*.tmx)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translation of the selected passage</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translations</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Translator</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trust</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trusted keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trusted: %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Try again</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Try the demo</source>
      <translation>试用演示</translation>
    </message>
    <message>
      <source>Two wordings</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Type or paste text here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Under strain</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unknown language “%1”. Use a code such as de, fr or zh, or a name such as German.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unload an idle model after</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Updated %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Updated the prepared deck.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Updates</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use a camera</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use a file I have…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use it when there is one</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use less, and translate more slowly</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use the glossary</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use the small model (%1)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use this</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Vertical writing was left as it is.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Waiting for a model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Web subtitles (*.vtt)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Welcome to Surtitle</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What has been translated once comes back at once. Your corrections always win.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What to export</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When one of these decks is on screen, the overlay shows your reviewed wording with no wait.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Where</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Where to save</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Which window does the audience see?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whole document</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whole file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Windows and screens</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Windows has no memory for a picture of %1 × %2 pixels.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Windows refused %1: %2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Word, PowerPoint, Excel, PDF, subtitle, HTML, EPUB, Markdown, CSV and text files, images and recordings</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Word, PowerPoint, Excel, PDF, subtitles, web pages, e-books, tables, text, images and recordings.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Working memory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Writing %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>X11 key grabs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You are not allowed to use camera %1. Join the group that owns %2, usually “video”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You get the same files in another language, with their formatting.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your data is kept in %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your desktop asks which window or screen to share. A mirror window then shows it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your edit is kept, but the file was not updated. %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your file stays where it is.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your organisation can publish newer translation models. Only signed ones are installed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your own file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your system's tesseract-ocr-%1 package works too.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a PowerPoint presentation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a Rich Text file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a Word document</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a gzip archive</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a pack or an update</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a picture</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a reading pack</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a web page</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a zip archive, such as a Word, Excel or EPUB file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>already exists</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>already in %1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an Excel workbook</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an OpenDocument presentation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an OpenDocument spreadsheet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an OpenDocument text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an RTF document</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an e-book</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an old Excel workbook</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an old Office file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an old PowerPoint presentation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an old Word document</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>came with Tesseract</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>entry %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>has a page with over %1 MB of drawing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>has a page with over %1 drawing steps</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>has been changed in the meantime</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>has drawings nested over %1 deep</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>has ended</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>in low-memory mode</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>in use</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>into %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>is damaged or cut off from here on</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it is not a JSON object</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its name does not say what it is</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its repeat counts are too large</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>leaves out context</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>list of document jobs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>match case</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>more passage</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>more remark</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>not at all</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>notes or context</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>on the CPU</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>on the GPU</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>only keep-alives</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>partly on the GPU</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>shows only finished sentences</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>speech in %1 languages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>speech so far</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>store of prepared decks</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>store of transcripts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>taken for codes, addresses or the like.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>tensor %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the microphone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the model changed nothing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>there may be too little memory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>this computer</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>translation memory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>unchecked machine translations were left out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>units lack two texts in languages that Surtitle knows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>unpacks to over %1 GB</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>uses %1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>were there already and stay as they were</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>what Surtitle cannot read</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>what is a translation already</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>works on fewer cores</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>write the translation of</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” became “%2”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” cannot be a hotkey. End it with a letter, a digit, Space or F1 to F12.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” cannot be a model's id. `surtitle models list` shows them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” for “%2”</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” has no translation.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” in %2, which is used</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is already translated as “%2”. Edit that term, or switch it off.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is in the wrong script.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is needed for typing. Hold Ctrl or Alt too.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is neither a model's id nor a file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is not a language pair such as en-de.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is not a usable regular expression: %2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is not in the original.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” is not one of Surtitle's language codes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” seems to have been converted to “%2”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“%1” under “%2” should be yes or no.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>⚠ Check this</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>⚠ Likely wrong</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>⚠ Not translated</source>
      <translation type="unfinished"></translation>
    </message>
  </context>
</TS>
