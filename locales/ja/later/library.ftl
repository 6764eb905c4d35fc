library-unavailable = このブラウザではデータベースを開けません。保存されるのは直近{ $limit }局の対局だけです。読み込んだ棋譜、編集、削除は、ページを閉じると元に戻ります。
library-full = 保存領域がいっぱいのため、ライブラリの最新の変更はまだ保存されていません。空きを作るか、バックアップを書き出してください。
library-study-not-kept = 保存領域がいっぱいか使えないため、変化とメモはまだ保存されていません。ページを閉じる前にPGNで書き出してください。
library-damaged = 保存された棋譜のうち{ $count }局は壊れているため表示できません。データはそのまま残しています。

import-failed = 読み込めませんでした。
import-reader-failed = 読み込み機能が停止したか、起動できませんでした。接続を確認して、もう一度お試しください。
import-backup-among-files = バックアップが含まれています。バックアップは1つずつ読み込んでください。
import-cannot-open = ブラウザがファイルを開けません。
import-newer-backup = このバックアップは、より新しいバージョンのサイトで作られたものです。
import-none-sound = 最後まで読める棋譜はありませんでした。
import-kept = { $count }局をライブラリに保存しました。
import-known = { $count }局はすでにライブラリにあります。
import-extended = { $count }局に新しい変化やメモを加えました。
import-incomplete = { $count }局は一部を省いて保存しました。最初は{ $number }局目です。
import-not-kept = { $count }局を読み込みましたが、保存できませんでした。ページを閉じるまでは一覧に表示されます。

restored = バックアップを読み込みました。
restored-not-kept = バックアップを読み込みましたが、すべては保存できませんでした。ファイルは残しておいてください。
restored-nothing = 新しいものはありませんでした。
restored-games = { $count }局を追加しました。
restored-changes = { $count }局に、編集・削除・対局の続きを反映しました。
restored-results = 成績に{ $count }局を加えました。
restored-cards = 復習する悪手を{ $count }問追加しました。
restored-on-board = 途中の対局を、その対局の設定で盤に出しました。
restored-stops-counting = バックアップに合わせて、アクセス数の計測をオフにしました。
restored-damaged = ファイルの一部は壊れていたため、除きました。
