package quint.client.internal.title;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.client.internal.app.App;
import quint.client.internal.app.PackChooser;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.SettingKey.Starter;
import quint.client.internal.app.Settings;
import quint.client.internal.decks.DeckPicker;
import quint.client.internal.ui.ChoiceRow;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.TextField;
import quint.client.internal.ui.Widget;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.presenter.internal.Lineup;

/** The rows that set up the chosen pack: how many play, who sits where, and its options. */
final class SetupMenu extends Widget {
  private static final int NAME_LENGTH = 24;

  /** With more seats, a row for each one's deck would not fit. */
  private static final int MOST_DECK_ROWS = 2;

  private static final List<Optional<Level>> SITTERS =
      Stream.concat(Stream.of(Optional.<Level>empty()), Stream.of(Level.values()).map(Optional::of))
          .toList();

  private final Settings settings;
  private final boolean together;
  private final Menu menu = add(new Menu());
  private final List<Integer> counts = new ArrayList<>();
  private final List<SeatLine> lines = new ArrayList<>();
  private final List<Row> decks = new ArrayList<>();
  private final Row allDecks;
  private final Row count;
  private final Row allLevels;
  private final Row starter;
  private final Row options;
  private SeatPlan plan;

  /** {@code named} runs when Enter is pressed in a name. */
  SetupMenu(App app, PackChooser packs, Pack pack, boolean together, Runnable named) {
    this.settings = app.settings();
    this.together = together;
    plan = new SeatPlan(settings, pack, together);
    count =
        menu.choice(
                "Players",
                counts,
                String::valueOf,
                () -> plan.players().size(),
                players -> packs.change(new GameSetup(players, Map.of())))
            .help("How many seats there are, people and computers together.");
    for (PlayerId player : PlayerId.first(PlayerId.MOST)) {
      lines.add(menu.add(new SeatLine(player, named)));
      if (player.number() <= MOST_DECK_ROWS) {
        decks.add(menu.add(DeckPicker.row(app, packs, player, "   Deck…")));
      }
    }
    allDecks =
        menu.item("Decks…", () -> listDecks(app, packs))
            .help("Pick a deck for each seat, or build your own.")
            .detail(
                () ->
                    packs.chosen().stream()
                        .flatMap(chosen -> chosen.setup().decks().stream())
                        .map(Deck::name)
                        .collect(Collectors.joining(", ")));
    allLevels =
        menu.choice(
                "All computers",
                List.of(Level.values()),
                level -> Set.copyOf(plan.levels()).size() > 1 ? "Mixed" : Lineup.name(level),
                () -> plan.levels().stream().findFirst().orElse(Level.EASY),
                level -> {
                  plan.setAllComputers(level);
                  refresh();
                })
            .help("Gives every computer the same level.");
    starter =
        menu.add(
                settings.row(
                    "Who starts", SettingKey.STARTER, List.of(Starter.values()), SetupMenu::label))
            .help("Who takes the first turn.");
    options = menu.add(packs.optionsRow());
    show(pack);
  }

  void show(Pack pack) {
    plan = new SeatPlan(settings, pack, together);
    counts.clear();
    counts.addAll(pack.playerCounts());
    count.setVisible(counts.size() > 1);
    options.setVisible(!pack.options().isEmpty());
    int seated = pack.setup().decks().size();
    allDecks.setVisible(seated > MOST_DECK_ROWS);
    decks.forEach(row -> row.setVisible(decks.indexOf(row) < seated && !allDecks.isVisible()));
    refresh();
  }

  /** The level to describe: that of the seat with the focus, or else the first computer's. */
  Optional<Level> level() {
    return lines.stream()
        .filter(line -> line.sitter.hasFocus())
        .flatMap(line -> plan.level(line.player).stream())
        .findFirst()
        .or(() -> plan.levels().stream().findFirst());
  }

  boolean changesHands() {
    return plan.people().size() > 1;
  }

  /** What its rows leave of its box. */
  Rect spareRoom() {
    return box().dropTop(menu.box().height());
  }

  @Override
  protected void layout() {
    menu.place(box().takeTop(Math.min(box().height(), menu.height())));
  }

  private void refresh() {
    for (SeatLine line : lines) {
      line.setVisible(plan.players().contains(line.player));
      if (line.isVisible()) {
        line.sitter.setLabel(plan.label(line.player));
        line.name.setVisible(changesHands() && plan.level(line.player).isEmpty());
      }
    }
    allLevels.setVisible(plan.levels().size() > 1);
    starter.setVisible(plan.isDuel());
    layout();
  }

  private void listDecks(App app, PackChooser packs) {
    Menu seats = new Menu();
    plan.players()
        .forEach(player -> seats.add(DeckPicker.row(app, packs, player, plan.label(player) + "…")));
    app.push(new Dialog("Decks", "").content(seats, seats.height()).button("Done", () -> {}));
  }

  private static String label(Starter starter) {
    return switch (starter) {
      case YOU -> "You";
      case COMPUTER -> "Computer";
      case RANDOM -> "Toss a coin";
    };
  }

  /** Who has one seat and, if several people play, their name. */
  private final class SeatLine extends Widget {
    private final PlayerId player;
    private final Row sitter;
    private final TextField name;

    SeatLine(PlayerId player, Runnable named) {
      this.player = player;
      sitter =
          add(
              new ChoiceRow<>(
                  "",
                  SITTERS,
                  level -> level.map(Lineup::name).orElse(changesHands() ? "Person" : "You"),
                  () -> plan.level(player),
                  level -> {
                    plan.seat(player, level);
                    refresh();
                  }));
      sitter.help("A person at this screen, or a computer of some level.");
      SettingKey<String> key = SettingKey.name(player);
      name = add(new TextField("Name of player " + player.number(), NAME_LENGTH));
      name.setText(settings.get(key));
      name.onChange(typed -> settings.set(key, typed)).onEnter(typed -> named.run());
    }

    @Override
    protected void layout() {
      int field = changesHands() ? box().width() * 3 / 8 : 0;
      sitter.place(box().dropRight(field));
      name.place(box().takeRight(field).dropLeft(2));
    }
  }
}
