package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Prompt;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.CardStateText;
import quint.engine.internal.program.Grammar;

/**
 * Tells a game in English. Immutable.
 *
 * <p>A new narrator shows everything and calls both players by name. {@link #viewedBy} gives a
 * player's own account, which names no card that {@link Table#redact} hides from them.
 */
public final class Narrator {
  private final List<String> names;
  private final @Nullable PlayerId you;
  private final PlayerSet limitedTo;

  /** Calls the players "Player 1", "Player 2" and so on. */
  public Narrator() {
    this(List.of());
  }

  /** Calls two players by these names. */
  public Narrator(String player1, String player2) {
    this(List.of(player1, player2));
  }

  /** Calls the players by these names, in seat order, and any further ones by their titles. */
  public Narrator(List<String> names) {
    this(
        PlayerId.first(PlayerId.MOST).stream()
            .map(
                player ->
                    player.ordinal() < names.size() ? names.get(player.ordinal()) : player.title())
            .toList(),
        null,
        PlayerSet.NOBODY);
  }

  private Narrator(List<String> names, @Nullable PlayerId you, PlayerSet limitedTo) {
    this.names = names;
    this.you = you;
    this.limitedTo = limitedTo;
  }

  /** Calls this player "you", and tells only what they can see. */
  public Narrator viewedBy(PlayerId viewer) {
    return new Narrator(names, viewer, PlayerSet.of(viewer));
  }

  /** The same, for one of two players. */
  public Narrator viewedBy(Player viewer) {
    return viewedBy(PlayerId.of(viewer));
  }

  /** Calls this player "you", and hides neither more nor less than before. */
  public Narrator addressing(PlayerId player) {
    return new Narrator(names, player, limitedTo);
  }

  /** The same, for one of two players. */
  public Narrator addressing(Player player) {
    return addressing(PlayerId.of(player));
  }

  /** Tells only what this player can see, and calls everybody as before. */
  public Narrator limitedTo(PlayerId viewer) {
    return new Narrator(names, you, PlayerSet.of(viewer));
  }

  /** Whether it calls this player "you". */
  public boolean addresses(PlayerId player) {
    return player == you;
  }

  /** Tells only what every player can see, for several people at one screen. */
  public Narrator inPublic() {
    return new Narrator(names, you, PlayerSet.of(PlayerId.first(PlayerId.MOST)));
  }

  /** The name that a player was given, even if they are called "you". */
  public String name(PlayerId player) {
    return names.get(player.ordinal());
  }

  /** The same, for one of two players. */
  public String name(Player player) {
    return name(PlayerId.of(player));
  }

  /**
   * A sentence for each move. Their ranges follow one another without gaps from the first event;
   * picks that have led to nothing yet are left untold at the end. Events don't say which option
   * was declined; {@link #follow} does.
   *
   * @param before the whole table, hidden cards included
   */
  public List<Sentence> tell(Table before, List<Event> events) {
    return tell(before, events, Map.of(), 0, new ArrayList<>());
  }

  List<Sentence> tell(
      Table before,
      List<Event> events,
      Map<Integer, String> declined,
      int first,
      List<String> lines) {
    PlayerWords players = new PlayerWords(before.components(), names, you, true);
    return new EventGrouper(players, limitedTo, before, events, declined, lines)
        .passages().stream().map(passage -> passage.sentence(players, first)).toList();
  }

  /** Starts to tell what follows a transcript's events. For a whole game, give {@code upTo(0)}. */
  public Narration follow(Transcript soFar) {
    return new Narration(this, soFar, new DeclinedOptions(soFar::game, limitedTo));
  }

  /**
   * One player's whole move as advice, such as "Play Ace left of King, discard Queen from Bob's
   * board". It leaves out the drawing that ends a turn, and never names a drawn card, so it suits a
   * game whose unseen cards were dealt at random.
   *
   * @param before the whole table, hidden cards included
   */
  public String summarize(Table before, List<Event> events) {
    return summarize(before, events, Map.of());
  }

  /**
   * As {@link #summarize(Table, List)}, and names each option that the move declines.
   *
   * @param asking waits at the first prompt that the events answer; it is not changed
   */
  public String summarize(Table before, List<Event> events, Game asking) {
    return summarize(before, events, new DeclinedOptions(asking::copy, limitedTo).read(events, 0));
  }

  private String summarize(Table before, List<Event> events, Map<Integer, String> declined) {
    PlayerWords advising = new PlayerWords(before.components(), names, you, false);
    EventGrouper story =
        new EventGrouper(advising, limitedTo, before, events, declined, new ArrayList<>());
    PlayerId mover = MoveSummary.mover(before, events);
    List<Passage> passages = story.passages();
    return MoveSummary.of(
        CardStateText.isUsedBy(before.components())
            ? MoveSummary.actions(passages, events, mover)
            : passages,
        mover,
        advising);
  }

  /**
   * What to call each answer of a prompt, in order, such as "Ace (1), your board, slot 2" or
   * "between Ace and King". They speak to the player who is asked, and show only what they see.
   *
   * @param table the whole table, or the chooser's view of it
   */
  public List<String> labels(Table table, Prompt prompt) {
    return labels(table, prompt, null);
  }

  /**
   * As {@link #labels(Table, Prompt)}. Given the rules, a card that has counters or keywords in its
   * game is named with its numbers as they are now.
   */
  public List<String> labels(Table table, Prompt prompt, @Nullable Rules rules) {
    AnswerLabels labels =
        new AnswerLabels(asked(table, prompt), table.seenBy(prompt.chooser()), prompt, rules);
    return prompt.answers().stream().map(labels::of).toList();
  }

  /** The prompt's question, after the name of the card that asks it. */
  public String question(Table table, Prompt prompt) {
    String source = prompt.source();
    String question =
        table.components().isBasic()
            ? prompt.question()
            : Grammar.capitalized(asked(table, prompt).line(prompt.question()));
    return source == null ? question : Phrases.name(table.components(), source) + ": " + question;
  }

  private PlayerWords asked(Table table, Prompt prompt) {
    return new PlayerWords(table.components(), names, prompt.chooser(), true);
  }
}
