package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Rules;

/** A free-order turn: costs, abilities, verbs and responses. */
class ActionsTest {
  @Test
  void onePromptOffersWhatCanBePaidForAndAimed() {
    Duel duel = new Duel().with("my.hand", "ox ram venom deny raise").with("my.board", "ram");
    assertThat(duel.offered()).containsExactly("ox", "ram", "ram", "Rally", "End turn");
    duel.answer("ox");
    assertThat(duel.offered()).containsExactly("ram", "ram", "End turn");
  }

  @Test
  void aCardThatFitsSeveralActionsAsksWhich() {
    Duel duel = new Duel().with("my.board", "slinger").with("their.board", "ram").answer("slinger");
    assertThat(duel.offered()).containsExactly("Sling", "Fight");
    duel.answer("Sling", "their life");
    assertThat(duel.cards("my.board")).isEqualTo("slinger{exhausted=1}");
    assertThat(duel.offered()).containsExactly("Rally", "End turn");
    assertThat(duel.said())
        .containsExactly("Player 1 uses Slinger's Sling", "Slinger deals 1 damage to Player 2");
  }

  @Test
  void aCreatureThatHasJustArrivedDoesNothing() {
    assertThat(new Duel().with("my.hand", "slinger ram").answer("slinger").offered())
        .containsExactly("ram", "End turn");
  }

  @Test
  void anAbilityOfTheRulesIsUsedOnceATurn() {
    Duel duel = new Duel().with("my.deck", "ram ram").answer("Rally");
    assertThat(duel.counter("my.mana")).isEqualTo(5);
    assertThat(duel.offered()).containsExactly("ram", "End turn");
  }

  @Test
  void aKeywordsAbilityIsPaidFromTheCountersThatItBrings() {
    Duel duel = new Duel().with("my.board", "coil").answer("coil", "coil");
    assertThat(duel.counter("their.life")).isEqualTo(18);
    assertThat(duel.offered()).doesNotContain("coil");
  }

  @Test
  void everyPartOfACostMustBePayable() {
    assertThat(new Duel().with("my.hand", "study").offered()).doesNotContain("study");
    Pack frail = Trial.compile(Duel.YAML.replace("life: {value: 20}", "life: {value: 1}"));
    assertThat(new Duel(frail).with("my.hand", "study ram").offered()).doesNotContain("study");
    Duel duel = new Duel().with("my.hand", "study ram").answer("study");
    assertThat(duel.counter("my.life")).isEqualTo(18);
    assertThat(duel.cards("my.hand")).isEqualTo("ram");
    assertThat(duel.cards("my.discard")).isEqualTo("study");
  }

  @Test
  void aChoiceInACostOffersOnlyWhatCanBePaid() {
    Duel drummed = new Duel().with("my.board", "drum ram ox wall").answer("drum", "ox", "drum");
    assertThat(drummed.offered()).containsExactly("ram", "wall");
    assertThat(drummed.answer("ram", "drum").offered()).doesNotContain("drum");
    assertThat(drummed.counter("my.life")).isEqualTo(23);
    Duel flared = new Duel().with("my.hand", "flare").answer("flare");
    assertThat(flared.game().answerCount()).isEqualTo(5);
    flared.game().answer(3);
    assertThat(flared.counter("their.life")).isEqualTo(16);
  }

  @Test
  void aCardCanLowerItsOwnCostInTheHand() {
    assertThat(new Duel().with("my.hand", "drum").with("my.board", "ram").offered())
        .doesNotContain("drum");
    assertThat(
            new Duel()
                .with("my.hand", "drum")
                .with("my.board", "ram ram")
                .answer("drum")
                .counter("my.mana"))
        .isZero();
  }

  @Test
  void aGuardMustBeAttackedFirst() {
    Duel duel = new Duel().with("my.board", "ox").with("their.board", "ram wall").answer("ox");
    assertThat(duel.cards("their.board")).isEqualTo("ram wall{wounds=3}");
    assertThat(duel.said()).containsExactly("Ox attacks Wall", "Ox deals 3 damage to Wall");
  }

  @Test
  void aTriggerRedirectsAVerbOnceATurn() {
    Duel duel =
        new Duel()
            .with("my.hand", "bolt bolt")
            .with("their.board", "bodyguard")
            .answer("bolt", "their life", "bolt", "their life");
    assertThat(duel.cards("their.board")).isEqualTo("bodyguard{wounds=3}");
    assertThat(duel.counter("their.life")).isEqualTo(17);
  }

  @Test
  void aTrapIsHiddenUntilItSprings() {
    Duel duel = new Duel().with("my.hand", "pit").with("their.board", "captain").answer("pit");
    assertThat(duel.game().view(PlayerId.PLAYER2).table().row(Duel.pile("my.traps")))
        .allMatch(Card::isHidden)
        .hasSize(1);
    duel.answer("their captain");
    assertThat(duel.cards("their.discard")).isEqualTo("captain");
    assertThat(duel.counter("my.life")).isEqualTo(20);
    assertThat(duel.cards("my.discard")).isEqualTo("pit");
  }

  @Test
  void aCancelledCreatureNeverArrives() {
    Duel duel = new Duel().with("my.hand", "ram ram").with("their.hand", "deny").answer("ram");
    assertThat(duel.game().prompt().question()).isEqualTo("Respond to Ram?");
    assertThat(duel.cards("my.playing")).isEqualTo("ram");
    duel.answer("their deny");
    assertThat(
            List.of(duel.cards("my.board"), duel.cards("my.discard"), duel.cards("their.discard")))
        .containsExactly("", "ram", "deny");
  }

  @Test
  void aResponseCanBeAnsweredBeforeItTakesEffect() {
    Duel duel =
        new Duel()
            .with("my.hand", "ram deny")
            .with("their.hand", "deny")
            .answer("ram", "their deny", "deny");
    assertThat(duel.cards("my.board")).startsWith("ram");
    assertThat(List.of(duel.cards("my.discard"), duel.cards("their.discard")))
        .containsExactly("deny", "deny");
  }

  @Test
  void aTargetThatHasLeftIsSkipped() {
    Duel duel =
        new Duel()
            .with("my.hand", "recall ram")
            .with("their.board", "ram")
            .with("their.hand", "bolt")
            .answer("recall", "their bolt", "their ram");
    assertThat(duel.cards("their.discard")).isEqualTo("bolt ram");
    assertThat(duel.cards("their.hand")).isEmpty();
  }

  @Test
  void aTargetThatHasLeftAndComeBackIsSkippedToo() {
    Duel duel =
        new Duel()
            .with("my.hand", "venom ram")
            .with("their.board", "ox")
            .with("their.hand", "blink")
            .answer("venom", "their blink");
    assertThat(duel.cards("their.board")).isEqualTo("ox{new=1}");
    assertThat(duel.said()).contains("Venom is cancelled");
  }

  @Test
  void aVerbThatOnlyMovesItsCardsMovesThemTogether() {
    Duel duel =
        new Duel()
            .with("my.hand", "ruin ram")
            .with("my.board", "crow ram idol")
            .with("their.board", "ox")
            .answer("ruin");
    assertThat(duel.cards("my.board")).isEqualTo("idol");
    assertThat(List.of(duel.counter("my.life"), duel.counter("my.mana"))).containsExactly(23, 5);
  }

  @Test
  void aCancelledCardStillGoesToThePileThatItWasPlayedTo() {
    Pack exiling =
        Trial.compile(
            Duel.YAML.replace("play-card: {to: my.discard}", "play-card: {to: my.exile}"));
    assertThat(
            new Duel(exiling)
                .with("my.hand", "quake ram")
                .with("their.hand", "deny")
                .answer("quake", "their deny")
                .cards("my.exile"))
        .isEqualTo("quake");
  }

  @Test
  void anEffectThatEndsBeforeItsTriggerIsWarnedOf() {
    Pack pack =
        Trial.compile(
            Duel.YAML
                + "  wharf: {play: [lasting: {until: start-of-my-next-turn, triggers: [{when: turn-starts, whose: mine, do: [draw]}]}]}\n");
    assertThat(pack.warnings()).singleElement().asString().contains("this trigger never runs");
  }

  @Test
  void aVerbCanBeAnswered() {
    Duel duel = new Duel().with("my.board", "ox").with("their.hand", "dodge").answer("ox");
    assertThat(duel.game().prompt().question()).isEqualTo("Respond to Ox?");
    assertThat(duel.answer("their dodge").counter("their.life")).isEqualTo(20);
  }

  @Test
  void whoHoldsAResponseIsASecret() {
    Duel holds =
        new Duel()
            .with("my.hand", "ram ram")
            .with("their.hand", "deny")
            .with("their.deck", "ox")
            .answer("ram");
    Duel bluffs =
        new Duel()
            .with("my.hand", "ram ram")
            .with("their.hand", "ox")
            .with("their.deck", "deny")
            .answer("ram");
    assertThat(bluffs.offered()).containsExactly("Pass", "Pass for this turn");
    assertThat(holds.answer("Pass").events()).isEqualTo(bluffs.answer("Pass").events());
    assertThat(holds.game().view(PlayerId.PLAYER1)).isEqualTo(bluffs.game().view(PlayerId.PLAYER1));
  }

  @Test
  void nobodyIsAskedWhoCouldNotRespondOrHasPassedForTheTurn() {
    Duel none = new Duel().with("my.hand", "ram ram").with("their.hand", "ox").answer("ram");
    assertThat(none.game().askedPlayer()).isEqualTo(PlayerId.PLAYER1);
    Pack poor = Trial.compile(Duel.YAML.replace("mana: {value: 5}", "mana: {value: 1}"));
    assertThat(
            new Duel(poor)
                .with("my.hand", "ram")
                .with("their.hand", "deny ox")
                .answer("ram")
                .game()
                .turn())
        .isEqualTo(2);
    Duel passed =
        new Duel()
            .with("my.hand", "ram ram ram")
            .with("their.hand", "deny")
            .answer("ram", "Pass for this turn", "ram");
    assertThat(passed.game().askedPlayer()).isEqualTo(PlayerId.PLAYER1);
  }

  @Test
  void withoutSecrecyOnlyAHolderIsAsked() {
    Pack open = Trial.compile(Duel.YAML.replace("secret: yes", "secret: no"));
    Duel bluffs =
        new Duel(open)
            .with("my.hand", "ram ram")
            .with("their.hand", "ox")
            .with("their.deck", "deny")
            .answer("ram");
    assertThat(bluffs.game().askedPlayer()).isEqualTo(PlayerId.PLAYER1);
    assertThat(
            new Duel(open)
                .with("my.hand", "ram")
                .with("their.hand", "deny")
                .answer("ram")
                .offered())
        .containsExactly("their deny", "Pass");
  }

  @Test
  void randomGamesGoAlikeWhetherOrNotTheyAreRecordedAndCanBeImaginedAtEveryPrompt() {
    Rules rules = Duel.PACK.rules();
    for (int seed = 0; seed < 25; seed++) {
      List<Event> events = new ArrayList<>();
      Game recorded =
          Game.from(rules, rules.components().unpacked(), seed, Horizon.GAME_END, events::add);
      Game silent = Game.deal(rules, seed);
      Dice dice = new Dice(seed);
      while (recorded.isWaiting()) {
        Game imagined = recorded.view(recorded.askedPlayer()).deal(seed);
        assertThat(imagined.prompt()).isEqualTo(recorded.prompt());
        int answer = dice.below(recorded.answerCount());
        List.of(recorded, silent, imagined).forEach(game -> game.answer(answer));
      }
      assertThat(silent.table())
          .isEqualTo(recorded.table())
          .isEqualTo(rules.components().unpacked().after(events));
    }
  }
}
