# Each contract names one of these skills. The rules act on the name; the card prints the sentence.
verbs:
  legend:
    text:
      en: "Play with your hand face up. If a **life check** finds you at exactly 27, you win alone."
      ja: "手札を常に公開する。**生死判定**でちょうど27になったら、あなたの単独勝利。"
  shed-released:
    text:
      en: "At the end of your turn, you may discard one number card that matches a song you have **released**."
      ja: "自分の手番の終わりに、自分が**リリース**済みの数字のナンバーカードを1枚捨ててよい。"
  extra-draw:
    text:
      en: "Whenever you **hold**, you may draw one more card into your hand, with no life check."
      ja: "**ホールド**するたびに、山からもう1枚を手札に加えてよい。その1枚では生死判定をしない。"
  skip-life-check:
    text:
      en: "Skip your **life checks**. Ending your turn with 27 or more still {{ 'ends the game' if 'finish-at-27' in variants else 'kills you' }}."
      ja: "**生死判定**を受けない。ただし、自分の手番の終わりに手札の合計が27以上なら{{ 'ゲームは終わる' if 'finish-at-27' in variants else '死亡する' }}。"
  trim-hand:
    text:
      en: "Whenever you have 5 or more cards in hand, you may discard one number card."
      ja: "手札が5枚以上あるとき、いつでもナンバーカードを1枚捨ててよい。"
  odd-and-even:
    text:
      en: "When you score, **odd** cards in your hand cost double. **Even** cards cost 0, unless they are contracts."
      ja: "得点計算で、手札の**偶数**のナンバーカードは0点、**奇数**のカードは2倍の減点になる。"
  join-two:
    text:
      en: "Once a turn, you may treat two number cards in your hand as one card of their sum."
      ja: "各手番に1回、手札のナンバーカード2枚を、合計した数字の1枚として扱ってよい。"
  near-match:
    takes: [amount]
    text:
      en: "Once a turn, one number card in your hand that is {{ 'up to ' if amount > 1 }}{{ amount }} higher or lower counts as a match for a **release**."
      ja: "各手番に1回、数字の差が{{ amount }}{{ '以内' if amount > 1 }}のナンバーカード1枚を、同じ数字とみなして**リリース**してよい。"
  song-bonus:
    takes: [amount]
    text:
      en: "When you score, each of your **songs** is worth {{ amount }} more."
      ja: "得点計算で、自分の**新曲**1曲につき{{ amount }}点を追加で得る。"
