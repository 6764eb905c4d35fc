site-name = リバーシ
site-title = リバーシ：コンピュータや友だちと対局
site-description = 友だちや互角のコンピュータとリバーシ（オセロ）で対局し、棋譜を検討して、悪手を復習できます。無料で、棋譜は外部に送られず、オフラインでも動きます。
page-title = { $page } · リバーシ

nav = サイト
nav-play = 対局
nav-games = 棋譜
nav-learn = 学ぶ
nav-help = 遊び方

language = 言語
language-failed = その言語を読み込めませんでした。接続を確認してください。

loading = 読み込み中…
start-position = 初期配置
screen-failed = この画面を読み込めませんでした。接続を確認するか、ページを再読み込みしてください。

failure-no-script = このゲームにはJavaScriptが必要ですが、無効になっています。
failure-no-wasm = このゲームにはWebAssemblyが必要ですが、このブラウザでは使えないか、無効になっています。
failure-to-load = ゲームの一部を読み込めませんでした。接続を確認してから、ページを再読み込みしてください。
failure-crash = 問題が発生しました。ページを再読み込みすると、最後に保存した手から続けられます。
failure-reload = 再読み込み

sheet-done = 完了
settings = 設定
theme = 外観
theme-auto = 自動
theme-light = ライト
theme-dark = ダーク
felt = 盤の色
felt-green = 緑
felt-blue = 青
felt-brown = 茶
felt-plum = 紫
pace = 対局の速さ
pace-relaxed = ゆっくり
pace-normal = ふつう
pace-quick = はやい
