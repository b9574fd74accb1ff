package quint.client.internal.title;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import quint.ai.Agent;
import quint.ai.Level;
import quint.bots.internal.Seats;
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
import quint.engine.Refusal;
import quint.presenter.internal.Lineup;

/** The rows that set up the chosen pack: how many play, who sits where, and its options. */
final class SetupMenu extends Widget {
  private static final int NAME_LENGTH = 24;

  /** With more seats, a row for each one's deck would not fit. */
  private static final int MOST_DECK_ROWS = 2;

  private static final int COMMAND_LENGTH = 500;

  private final App app;
  private final Settings settings;
  private final boolean together;
  private final Menu menu = add(new Menu());
  private final List<Integer> counts = new ArrayList<>();
  private final List<Agent> agents = new ArrayList<>();
  private final List<Optional<Agent>> sitters = new ArrayList<>();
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
    this.app = app;
    this.settings = app.settings();
    this.together = together;
    plan = new SeatPlan(app, pack, together);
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
                agents,
                level -> Set.copyOf(plan.agents()).size() > 1 ? "Mixed" : Lineup.name(level),
                () -> plan.agents().stream().findFirst().orElse(Level.EASY),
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
    menu.item("Your own bot…", this::askForBot)
        .help("Seat a program of your own, in any language.");
    show(pack);
  }

  void show(Pack pack) {
    plan = new SeatPlan(app, pack, together);
    counts.clear();
    counts.addAll(pack.playerCounts());
    count.setVisible(counts.size() > 1);
    options.setVisible(!pack.options().isEmpty());
    int seated = pack.setup().decks().size();
    allDecks.setVisible(seated > MOST_DECK_ROWS);
    decks.forEach(row -> row.setVisible(decks.indexOf(row) < seated && !allDecks.isVisible()));
    refresh();
  }

  /** The computer to describe: that of the seat with the focus, or else the first computer's. */
  Optional<Agent> agent() {
    return lines.stream()
        .filter(line -> line.sitter.hasFocus())
        .flatMap(line -> plan.agent(line.player).stream())
        .findFirst()
        .or(() -> plan.agents().stream().findFirst());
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

  private void askForBot() {
    app.push(
        new Dialog(
                "Your own bot",
                "The command that starts it, such as python3 mine.py. It runs when the game starts, in "
                    + Path.of("").toAbsolutePath()
                    + ".")
            .width(300)
            .input(new TextField("Command", COMMAND_LENGTH), "Seat it", this::seatBot));
  }

  /** It takes the first computer's seat, or else the last seat. */
  private void seatBot(String command) {
    try {
      Agent bot =
          app.roster()
              .entrant(Seats.PROGRAM + command.strip().replaceFirst("^" + Seats.PROGRAM, ""))
              .agent();
      List<PlayerId> players = plan.players();
      plan.seat(
          players.stream()
              .filter(player -> plan.agent(player).isPresent())
              .findFirst()
              .orElse(players.get(players.size() - 1)),
          Optional.of(bot));
      refresh();
    } catch (Refusal unfit) {
      app.failed("Your own bot", unfit);
    }
  }

  private void refresh() {
    agents.clear();
    agents.addAll(app.roster().agents());
    sitters.clear();
    sitters.add(Optional.empty());
    agents.forEach(agent -> sitters.add(Optional.of(agent)));
    for (SeatLine line : lines) {
      line.setVisible(plan.players().contains(line.player));
      if (line.isVisible()) {
        line.sitter.setLabel(plan.label(line.player));
        line.name.setVisible(changesHands() && plan.agent(line.player).isEmpty());
      }
    }
    allLevels.setVisible(plan.agents().size() > 1);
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
                  sitters,
                  level -> level.map(Lineup::name).orElse(changesHands() ? "Person" : "You"),
                  () -> plan.agent(player),
                  level -> {
                    plan.seat(player, level);
                    refresh();
                  }));
      sitter.help("A person at this screen, a computer of some level, or a bot.");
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
