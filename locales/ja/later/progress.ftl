progress-not-saved = ブラウザの保存領域がいっぱいか使えないため、学習の記録を保存できません。記録はページを閉じるまで残ります。バックアップを書き出せば残せます。
progress-newer = 学習の記録は、より新しいバージョンのサイトで保存されています。そのまま残しますが、今の学習は追加されません。ページを再読み込みして更新してください。
progress-damaged = 保存された学習の記録の一部が壊れていました。残りは読み込み、壊れたデータの控えはこのブラウザに残しています。

restored-lessons = 終えたレッスンを{ $count }件追加しました。
restored-moves = レパートリーに{ $count }手を追加しました。
restored-removals = 向こうで削除した{ $count }手を、レパートリーから削除しました。定石の画面で元に戻せます。
restored-puzzles = 問題のレーティングに{ $count }問の結果を加えました。
restored-figures = 解析済みの{ $count }局の集計を追加しました。
restored-progress = 学習の記録を更新しました。
restored-progress-damaged = 学習の記録の一部は壊れていたため、除きました。
restored-progress-newer = 学習の記録は、より新しいバージョンのサイトで作られたものなので、除きました。
