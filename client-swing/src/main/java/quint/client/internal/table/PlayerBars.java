package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.journey.internal.Relic;
import quint.journey.internal.Rival;
import quint.presenter.internal.view.CounterView;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.TableSnapshot;

/** Makes the bars of a table's players, and the one for its own counters. */
record PlayerBars(
    List<GameView.PlayerView> players,
    CardPainter painter,
    boolean facing,
    @Nullable Sprite opponent) {
  private static final Sprite TWIST =
      Symbol.named("spiral").sprite(Shade.INK).outlined(Shade.PAPER);

  /**
   * The picture of who sits across from a player: the one that was given, or on a table with room
   * for it a level's.
   */
  Optional<Sprite> face(PlayerId near) {
    if (opponent != null || !facing || !painter.components().isBasic()) {
      return Optional.ofNullable(opponent);
    }
    GameView.PlayerView far = players.get(near.opponent().ordinal());
    return Level.of(far.name())
        .filter(level -> far.role() == GameView.Role.COMPUTER)
        .map(level -> Art.level(level.id()));
  }

  /** In reading order: the others from the left of the near side, the table, and the near side. */
  List<PlayerBar> placed(TableSnapshot table, PlayerId near, Projection projection) {
    List<PlayerBar> bars = new ArrayList<>();
    for (int step = 1; step <= table.seats().size(); step++) {
      PlayerId player = PlayerId.of((near.ordinal() + step) % table.seats().size());
      bars.add(of(table, player).in(projection.playerBar(player)));
    }
    bars.add(bars.size() - 1, of(table, null).in(projection.playerBar(null)));
    return bars;
  }

  /** A player's bar or, for null, the table's. It has no place yet. */
  PlayerBar of(TableSnapshot table, @Nullable PlayerId holder) {
    if (holder == null) {
      // Between two boards, they give way to the result.
      boolean over = facing && table.result() != null;
      return new PlayerBar(
          Rect.EMPTY, null, "", Icon.DECK, over ? List.of() : chips(table, null), facing);
    }
    GameView.PlayerView seated = players.get(holder.ordinal());
    Icon icon =
        switch (seated.role()) {
          case PERSON -> Icon.PERSON;
          case COMPUTER -> opponent == null ? Icon.COMPUTER : Icon.FLAG;
          case REMOTE -> Icon.NETWORK;
          case TUTOR -> Icon.BOOK;
          case SOLVER -> Icon.STAR;
        };
    return new PlayerBar(
        Rect.EMPTY, table.seat(holder), seated.name(), icon, chips(table, holder), facing);
  }

  /** The chips of a player or, for null, of the table. */
  private List<Chip> chips(TableSnapshot table, @Nullable PlayerId holder) {
    List<Chip> chips = new ArrayList<>();
    for (CounterView counter : holder == null ? table.counters() : table.seat(holder).counters()) {
      if (!counter.blank()) {
        Sign sign = painter.signNamed(counter.text()).orElse(null);
        chips.add(chip(table, counter.place(), counter.text(), sign));
      }
    }
    List<Card> markers = table.markers(holder);
    Pile board = Pile.of(holder, Zone.BOARD);
    for (int at = 0; at < markers.size(); at++) {
      Card marker = markers.get(at);
      Place place = board.at(table.pile(board).cards().size() + at);
      if (marker.kind().role() == CardKind.Role.EFFECT
          && Attachments.bearer(table, place).isEmpty()) {
        chips.add(
            chip(table, place, marker.value() == 0 ? "" : String.valueOf(marker.value()), null));
      }
    }
    chips.sort(Comparator.comparing(chip -> !chip.isPlayer()));
    return chips;
  }

  private Chip chip(TableSnapshot table, Place place, String value, @Nullable Sign sign) {
    Card marker = table.card(place);
    boolean effect = marker.kind().role() == CardKind.Role.EFFECT;
    return new Chip(
        place,
        marker,
        value,
        sign,
        painter.symbols().of(marker.kind()),
        effect || painter.symbols().isMeaningful(marker.id()),
        painter.components().playerCounter().filter(marker.id()::equals).isPresent(),
        effect && value.isEmpty() ? picture(marker.kind()) : null);
  }

  /** A relic is its picture. A twist is told in full beside the table, so a sign is enough. */
  private @Nullable Sprite picture(CardKind effect) {
    if (effect.id().startsWith(Relic.PREFIX)) {
      return painter.art().picture(effect.id(), PackArt.TOKEN, PackArt.TOKEN).orElse(null);
    }
    return opponent != null && effect.id().startsWith(Rival.PREFIX) ? TWIST : null;
  }
}
