package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.Answer;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/** What the log says of a duel. */
class DuelLogTest {
  private static final Narrator ALL = new Narrator("Ann", "Bob");
  private static final Narrator ANN = ALL.viewedBy(PlayerId.PLAYER1);

  private static List<String> log(Narrator narrator, Duel duel) {
    return texts(narrator.tell(duel.start(), duel.events()));
  }

  private static List<String> texts(List<Sentence> sentences) {
    return sentences.stream().map(Sentence::text).toList();
  }

  @Test
  void aVerbIsToldOnceAndSpeaksToItsReader() {
    Duel duel =
        new Duel().with("my.hand", "bolt").with("their.board", "ram").answer("bolt", "life");
    assertThat(log(ANN, duel))
        .containsExactly(
            "You play Bolt for 1 mana",
            "You choose yourself for Bolt",
            "Bolt deals 3 damage to you",
            "You end the turn",
            "Bob draws a card");
  }

  @Test
  void aResponderKnowsTheTargetAndNobodyReadsAPass() {
    Duel duel =
        new Duel()
            .with("my.hand", "bolt")
            .with("their.board", "ram ram ox")
            .with("their.hand", "deny")
            .answer("bolt", "their ram");
    Narrator bob = ALL.viewedBy(PlayerId.PLAYER2);
    assertThat(log(bob, duel))
        .containsExactly("Ann plays Bolt for 1 mana", "Ann chooses your left Ram for Bolt");
    assertThat(log(bob, duel.answer("Pass")))
        .endsWith(
            "Bolt deals 3 damage to your left Ram",
            "Your left Ram is discarded",
            "Ann ends the turn",
            "You draw Ox")
        .hasSize(6);
  }

  @Test
  void whatIsCancelledIsToldSo() {
    assertThat(
            log(
                ALL,
                new Duel()
                    .with("my.hand", "ox")
                    .with("their.hand", "deny")
                    .answer("ox", "their deny")))
        .startsWith(
            "Ann plays Ox for 4 mana",
            "Bob plays Deny for 2 mana",
            "Ox is cancelled",
            "Ox goes to Ann's discard pile");
    assertThat(
            log(
                ALL,
                new Duel()
                    .with("my.board", "ox")
                    .with("their.hand", "dodge")
                    .answer("ox", "their dodge")))
        .startsWith("Ox attacks Bob", "Bob plays Dodge for 3 mana", "Ox does not attack Bob");
  }

  @Test
  void countersKeywordsAndLinksHaveTheirOwnWords() {
    Duel duel =
        new Duel()
            .with("my.board", "sword monk")
            .with("my.hand", "venom venom jailer growth")
            .with("their.board", "ox");
    duel.answer("venom", "venom", "jailer");
    assertThat(log(ALL, duel))
        .contains(
            "Bob's Ox gains 1 poison from Venom",
            "Bob's Ox gains 1 poison from Venom (now 2)",
            "Ann's Jailer remembers Bob's Ox")
        .noneMatch(line -> line.contains("new"));
    assertThat(
            log(
                ANN,
                new Duel()
                    .with("my.board", "sword ram")
                    .with("my.hand", "growth")
                    .answer("sword", "growth", "ram")))
        .contains(
            "Your Sword is attached to your Ram",
            "Your Ram gains 3 attack, 3 health and Warded from Growth");
  }

  @Test
  void aHiddenCardIsNotNamedAsACause() {
    Pack pack =
        Trial.compile(
            Duel.YAML
                + """
          leech:
            tags: [trap]
            triggers: [{when: card-played, while-in: traps, do: [change: {their.life: -1, this.poison: 1}]}]
        """);
    Duel duel = new Duel(pack).with("my.hand", "leech ram").answer("leech", "ram");
    assertThat(log(ALL.viewedBy(PlayerId.PLAYER2), duel))
        .contains("Ann plays a card face down", "You lose 1 life to a card (now 19)")
        .noneMatch(line -> line.contains("Leech"));
  }

  @Test
  void anAnswerShowsItsNumbersAsTheyAreNow() {
    Game game =
        new Duel()
            .with("my.hand", "bolt bolt")
            .with("their.board", "captain ox")
            .answer("bolt", "their ox", "bolt")
            .game();
    assertThat(ALL.labels(game.table(), game.prompt(), game.rules()))
        .contains(
            "Ox (attack 5, health 4/7, Leeching), Bob's board, slot 2",
            "Bob (life 20)",
            "yourself (life 20)");
  }

  @Test
  void adviceNamesTheActionsAndNotAllThatComesOfThem() {
    Duel duel =
        new Duel()
            .with("my.hand", "bolt")
            .with("my.board", "ox slinger")
            .with("their.board", "ram monk");
    duel.answer("ox", "their ram", "bolt", "their monk", "slinger", "Sling", "their monk");
    assertThat(ANN.summarize(duel.start(), duel.events()))
        .isEqualTo(
            "Ox attacks Ram; play Bolt for 1 mana, choose Monk for Bolt, use Slinger's Sling; Slinger deals 1 damage to Monk; end the turn");
  }

  @ParameterizedTest
  @ValueSource(strings = {"duel", "skirmish"})
  void theLogDoesNotShowWhereAPlayerWasAskedToRespond(String name) {
    Rules rules = (name.equals("duel") ? Duel.PACK : new Packs().load(name)).rules();
    int chances = 0;
    for (int seed = 0; seed < 8; seed++) {
      Transcript start = Transcript.newGame(rules, seed);
      List<Event> events = new ArrayList<>();
      Game game = start.game(Horizon.GAME_END, events::add);
      Narration inParts = ANN.follow(start);
      List<Sentence> told = new ArrayList<>();
      int added = 0;
      for (Dice dice = new Dice(seed);
          game.isWaiting();
          game.answer(dice.below(game.answerCount()))) {
        if (game.prompt().answers().contains(new Answer.Option("Pass"))) {
          told.addAll(inParts.add(events.subList(added, events.size())).take());
          added = events.size();
          chances++;
        }
      }
      told.addAll(inParts.add(events.subList(added, events.size())).take());
      assertThat(texts(told))
          .isEqualTo(texts(ANN.follow(start).add(events).take()))
          .noneMatch(line -> line.contains("Pass"));
    }
    assertThat(chances).isPositive();
  }
}
