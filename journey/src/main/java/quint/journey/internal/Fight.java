package quint.journey.internal;

import static quint.ai.internal.SeriesInternals.SERIES_INTERNALS;

import java.util.Collections;
import java.util.List;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** One game of a run. At a table for more than two, the rival takes all the other seats. */
public final class Fight {
  private final Run run;
  private final Rival rival;
  private final long seed;
  private final List<PlayerId> players;
  private final PlayerId you;
  private final Pack pack;

  public Fight(Run run, Rival rival, long seed) {
    this.run = run;
    this.rival = rival;
    this.seed = seed;
    players = rival.pack().rules().components().players();
    you = players.get(rival.goesFirst() ? players.size() - 1 : 0);
    pack =
        rival.pack().decks().isEmpty()
            ? rival.pack()
            : rival.pack().with(GameSetup.ofDecks(players.stream().map(this::deck).toList()));
  }

  public SaveHeader header() {
    return new SaveHeader(pack, players.stream().map(this::seat).toList(), null);
  }

  /**
   * The game before its set-up: each has their own deck, whose cards they know, and the relics and
   * the twist are laid out.
   */
  public Transcript start() {
    Components box = pack.rules().components();
    Table unpacked = box.unpacked();
    Table.Builder table = Table.builder(box).turn(0);
    box.piles().stream()
        .filter(pile -> pile.holder() == null || !pile.is(Zone.DECK))
        .forEach(pile -> table.addAll(pile, unpacked.cards(pile)));
    for (PlayerId player : players) {
      for (CardKind kind : box.kinds()) {
        table.addAll(
            Pile.of(player, Zone.DECK),
            Collections.nCopies(
                deck(player).copies(kind.id()),
                new Card(kind, kind.value(), PlayerSet.of(player), null, false, null)));
      }
    }
    run.relics().forEach(relic -> lay(relic.marker(), you, table));
    if (rival.twist() != null) {
      lay(rival.twist(), players.get((you.ordinal() + 1) % players.size()), table);
    }
    return Transcript.from(pack.rules(), table.build(), seed);
  }

  /** Plays it on this thread, with a computer in the player's seat. */
  public Table playedBy(Entrant entrant) {
    Transcript start = start();
    List<Pairing.Seated> seats =
        players.stream()
            .map(
                player ->
                    new Pairing.Seated(player == you ? entrant : run.level(rival), luck(player)))
            .toList();
    if (entrant.agent() instanceof Level) {
      return SERIES_INTERNALS
          .finish(
              new Pairing(0, seed, seats),
              Game.from(start.rules(), start.start(), seed, Horizon.GAME_END, null))
          .table();
    }
    // That is faster, but only a match tells a bot what happens.
    return Match.play(
            start, seats.stream().map(seat -> seat.entrant().strategy(seat.seed())).toList())
        .table();
  }

  /** Whether the player has won at this table. */
  public boolean isWonAt(Table end) {
    return Result.isWin(end.result(), you);
  }

  private SavedSeat seat(PlayerId player) {
    Entrant level = run.level(rival);
    return player == you
        ? SavedSeat.human("")
        : new SavedSeat(level.agent().id(), luck(player), level.effort(), rival.name());
  }

  private Deck deck(PlayerId player) {
    return player == you ? run.deck() : rival.deck();
  }

  private long luck(PlayerId player) {
    return Dice.key(seed, player.number());
  }

  /** The twist may have changed the marker, so it is looked up in this game's own pack. */
  private void lay(CardKind marker, PlayerId holder, Table.Builder table) {
    table.add(
        Pile.of(holder, Zone.BOARD),
        Card.of(pack.rules().components().kind(marker.id()).orElseThrow()));
  }
}
