package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Table;

/** Counters, keywords, owners and links of cards, and how a card that has left a board is read. */
class CardStateTest {
  @Test
  void woundsStayOnACardAndKillItWhenTheyReachItsHealth() {
    Duel duel =
        new Duel().with("my.board", "ram").with("their.board", "ox").answer("ram", "their ox");
    assertThat(duel.cards("their.board")).isEqualTo("ox{wounds=2}");
    assertThat(duel.cards("my.board")).isEmpty();
    assertThat(duel.cards("my.discard")).isEqualTo("ram");
  }

  @Test
  void aBonusToHealthIsUsedUpAndItsEndCanKill() {
    Duel duel = new Duel().with("my.hand", "bolt bolt").with("their.board", "captain ram");
    assertThat(duel.answer("bolt", "their ram").cards("their.board"))
        .isEqualTo("captain ram{wounds=3}");
    assertThat(duel.answer("bolt", "their captain").cards("their.discard"))
        .isEqualTo("captain ram");
  }

  @Test
  void aValueWithABonusCanBeBroughtDownToNothing() {
    Pack pack =
        Trial.compile(
            """
        format: 2
        rules: [always: [discard: any.board where value == 0]]
        turn: [choose-number: 9, change-value: {card: their.board where unit, by: -number}, choose-number: 2]
        cards:
          banner: {value: 1, bonus: {card: neighbours, by: 2}}
          grunt: {value: 3, tags: [unit]}
        """);
    Duel hurt = new Duel(pack).with("their.board", "banner grunt");
    hurt.game().answer(3);
    assertThat(pack.rules().values(hurt.game().table(), Duel.pile("their.board")))
        .containsExactly(1, 1);
    Duel killed = new Duel(pack).with("their.board", "banner grunt");
    killed.game().answer(8);
    assertThat(killed.cards("their.discard")).isEqualTo("grunt");
  }

  @Test
  void aCardWithoutAValueHasNone() {
    Components box =
        Trial.compile("format: 2\nturn: [draw]\ncards: {a: {value: 2}, b: {}}")
            .rules()
            .components();
    assertThat(box.kinds()).map(box::hasValue).containsExactly(true, false);
  }

  @Test
  void numbersAreResetWhenACardLeavesTheBoards() {
    Duel duel =
        new Duel().with("my.hand", "growth recall").with("my.board", "ram").answer("growth");
    assertThat(duel.cards("my.board")).isEqualTo("ram{attack=5, health=5, warded=1}");
    assertThat(duel.answer("recall").cards("my.hand")).isEqualTo("ram");
  }

  @Test
  void aCounterThatLastsATurnWearsOff() {
    Duel duel = new Duel().with("my.hand", "ram").with("their.hand", "ox").answer("ram");
    assertThat(duel.cards("my.board")).isEqualTo("ram");
    assertThat(duel.game().turn()).isEqualTo(2);
  }

  @Test
  void aTriggerHearsOneNumberChange() {
    Duel duel =
        new Duel()
            .with("my.hand", "venom bolt")
            .with("my.board", "adder")
            .with("their.board", "ox")
            .answer("venom", "bolt", "their ox");
    assertThat(duel.cards("their.board")).isEqualTo("ox{poison=1, wounds=3}");
    assertThat(duel.counter("my.life")).isEqualTo(21);
  }

  @Test
  void aKeywordWithANumberAndOneThatIsUsedUp() {
    Duel duel = new Duel().with("my.hand", "bolt bolt bolt").with("their.board", "wall monk");
    duel.answer("bolt", "their wall", "bolt", "their monk");
    assertThat(duel.cards("their.board")).isEqualTo("wall{wounds=2} monk{warded=0}");
    assertThat(duel.answer("bolt", "their monk").cards("their.discard")).isEqualTo("monk");
  }

  @Test
  void aKeywordWorksWhenItIsGivenOrIsABonus() {
    Duel given =
        new Duel()
            .with("my.hand", "growth bolt")
            .with("my.board", "ram")
            .answer("growth", "bolt", "ram");
    assertThat(given.cards("my.board")).isEqualTo("ram{attack=5, health=5}");
    Duel led = new Duel().with("my.board", "captain ram").answer("ram");
    assertThat(List.of(led.counter("my.life"), led.counter("their.life"))).containsExactly(23, 17);
    Duel alone = new Duel().with("my.board", "ram").answer("ram");
    assertThat(List.of(alone.counter("my.life"), alone.counter("their.life")))
        .containsExactly(20, 18);
  }

  @Test
  void aSilencedCardLosesItsScriptAndKeywordsButKeepsItsWounds() {
    Duel duel =
        new Duel()
            .with("my.hand", "bolt bolt hush hush hush")
            .with("their.board", "captain bomb wall");
    duel.answer(
        "bolt", "their wall", "hush", "their wall", "hush", "their captain", "hush", "their bomb");
    assertThat(duel.cards("their.board")).endsWith("wall{armour=0, guard=0, silenced=1, wounds=2}");
    assertThat(duel.number("their.board", 1, "attack")).isEqualTo(1);
    assertThat(duel.answer("bolt", "their bomb").counter("my.life")).isEqualTo(20);
  }

  @Test
  void aCopyHasItsModelsNumbers() {
    Duel duel =
        new Duel()
            .with("my.hand", "bolt mirror ram")
            .with("their.board", "ox")
            .answer("bolt", "their ox", "mirror");
    assertThat(duel.cards("my.board")).isEqualTo("ox{new=1, wounds=3}");
  }

  @Test
  void aRaisedCreatureIsStillItsOwnersAndGoesHome() {
    Duel duel =
        new Duel().with("my.hand", "raise bolt").with("their.discard", "ram").answer("raise");
    assertThat(duel.game().table().card(Duel.pile("my.board").at(0)).owner())
        .isEqualTo(PlayerId.PLAYER2);
    assertThat(duel.answer("bolt", "ram").cards("their.discard")).isEqualTo("ram");
    assertThat(duel.game().table().card(Duel.pile("their.discard").at(0)).owner()).isNull();
  }

  @Test
  void eachAttachmentKnowsItsOwnHostEvenAsThatLeaves() {
    Duel duel =
        new Duel()
            .with("my.board", "ram ox sword sword")
            .with("my.hand", "bolt")
            .answer("sword", "ram");
    duel.game().answer(duel.offered().lastIndexOf("sword"));
    duel.answer("ox");
    assertThat(List.of(duel.number("my.board", 0, "attack"), duel.number("my.board", 1, "attack")))
        .containsExactly(4, 6);
    duel.answer("bolt", "ram");
    assertThat(duel.counter("my.life")).isEqualTo(21);
    assertThat(duel.game().table().row(Duel.pile("my.board")))
        .map(Card::host)
        .containsExactly(null, null, Duel.pile("my.board").at(0));
  }

  @Test
  void eachJailerFreesItsOwnPrisoner() {
    Duel duel = new Duel().with("my.hand", "jailer jailer bolt").with("their.board", "ram ox");
    duel.answer("jailer", "their ox", "jailer");
    assertThat(duel.cards("their.exile")).isEqualTo("ox ram");
    duel.answer("bolt", "jailer");
    assertThat(duel.cards("their.exile")).isEqualTo("ram");
    assertThat(duel.cards("their.board")).startsWith("ox");
  }

  @Test
  void cardsThatDieTogetherAreReadWithTheBonusesThatTheyHad() {
    Duel duel =
        new Duel().with("my.hand", "quake").with("my.board", "captain bomb").answer("quake");
    assertThat(duel.counter("their.life")).isEqualTo(18);
  }

  @Test
  void aCardThatPaidACostIsReadAsItWas() {
    Duel duel =
        new Duel()
            .with("my.hand", "growth")
            .with("my.board", "ram altar")
            .answer("growth", "ram", "altar");
    assertThat(duel.counter("their.life")).isEqualTo(15);
  }

  @Test
  void aTableRefusesStateThatDoesNotFit() {
    Table table = new Duel().with("my.board", "ram").with("my.hand", "ox").game().table();
    Place ram = Duel.pile("my.board").at(0);
    Place ox = Duel.pile("my.hand").at(0);
    assertThatThrownBy(
            () -> table.after(new Event.ChangeValue("ram", ram, 1, 2, null, "wounds", null, false)))
        .hasMessageContaining("is a 0, not a 1");
    assertThatThrownBy(
            () -> table.after(new Event.ChangeValue("ox", ox, 0, 1, null, "wounds", null, false)))
        .hasMessageContaining("can't have a changed wounds in a hand");
    assertThatThrownBy(
            () -> table.after(new Event.ChangeValue("ram", ram, 0, 1, null, "luck", null, false)))
        .hasMessageContaining("no number called luck");
    assertThatThrownBy(
            () ->
                table.after(
                    new Event.ChangeValue(
                        "ram", ram, 0, 1, null, Event.ChangeValue.ATTACHED, ox, false)))
        .hasMessageContaining("can't have the link");
  }

  @Test
  void aBonusCanGiveAKeywordWithItsNumber() {
    Pack pack =
        Trial.compile(Duel.YAML + "  smith: {bonus: {card: my.board, keywords: [armour 2]}}\n");
    Duel duel = new Duel(pack).with("my.board", "wall smith");
    assertThat(duel.number("my.board", 0, "armour")).isEqualTo(3);
    assertThatThrownBy(
            () ->
                Trial.compile(
                    Duel.YAML + "  smith: {bonus: {card: my.board, keywords: [guard 2]}}\n"))
        .hasMessageContaining("no card has \"guard\" with a number");
  }

  @Test
  void aPlayersCounterCanHaveAReminder() {
    Pack pack =
        Trial.compile(
            Duel.YAML.replace("mana: {value: 5}", "mana: {value: 5, text: Pays for cards.}"));
    assertThat(pack.rules().components().kind("mana").orElseThrow().text())
        .isEqualTo("Pays for cards.");
  }
}
