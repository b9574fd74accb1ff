package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.CardLabels;
import quint.cli.internal.drawing.NumberedMenu;
import quint.cli.internal.drawing.TableDrawing;
import quint.effects.internal.words.English;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.Prompt;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.DeckText;
import quint.presenter.internal.Lineup;
import quint.saves.Positions;
import quint.saves.internal.DeckJson;
import quint.saves.internal.GameFile;
import quint.saves.internal.ShownJson;

/** Prints a table. */
@Command(
    name = "show",
    description = "Prints the table of a position or a save.",
    footer = {"  quint show position.yaml", "  quint show game.jsonl --at 40 --json"})
public final class ShowCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A position or a save.")
  private Path file;

  @Option(names = "--at", paramLabel = "N", description = "Stop after the first N events.")
  private @Nullable Integer at;

  @Option(names = "--json", description = "Print one line of JSON.")
  private boolean json;

  @Option(names = "--position", description = "Print it as a position, which loads back.")
  private boolean position;

  @Override
  protected int run() {
    if (json && position) {
      throw wrongUsage("give --json or --position, not both");
    }
    GameFile game = open(file, at);
    if (json) {
      out().json(json(game));
    } else if (position) {
      out().text(Positions.write(game.pack(), game.transcript()));
    } else {
      out().lines(text(game));
    }
    return DONE;
  }

  private static ObjectNode json(GameFile game) {
    ObjectNode table = ShownJson.table(game.pack().rules(), game.table());
    ObjectNode json = table.deepCopy().retain("turn", "active", "winner");
    json.put("events", game.eventCount());
    json.set("pending", game.pending().map(prompt -> json(game, prompt)).orElse(null));
    json.setAll(table);
    if (!game.table().components().isBasic()) {
      game.pack().setup().options().forEach(json.putObject("options")::put);
      if (!game.pack().decks().isEmpty()) {
        json.set("decks", DeckJson.write(game.pack().setup().decks()));
      }
    }
    return json;
  }

  private static ObjectNode json(GameFile game, Prompt prompt) {
    ObjectNode json =
        CommonJson.object()
            .put("player", prompt.chooser().id())
            .put("question", prompt.question())
            .put("source", prompt.source());
    Lineup.of(game)
        .narrator()
        .labels(game.table(), prompt, game.pack().rules())
        .forEach(json.putArray("answers")::add);
    return json;
  }

  private List<TextLine> text(GameFile game) {
    Table table = game.table();
    Narrator names = Lineup.of(game).narrator();
    int columns = columns();
    TableDrawing drawing = new TableDrawing(game.pack(), names, columns);
    Result result = table.result();
    String moment =
        (table.turn() == 0 ? "set-up" : "turn " + table.turn())
            + (game.eventCount() == 0 ? "" : ", after " + English.count(game.eventCount(), "event"))
            + (result == null ? "" : ": " + CommonText.result(result, names));
    List<TextLine> lines = new ArrayList<>(List.of(CommonText.title(game).then(", " + moment)));
    DeckText.seating(game.pack(), names::name)
        .ifPresent(decks -> lines.addAll(TextLine.EMPTY.thenWrapped(decks, Style.FAINT, columns)));
    lines.addAll(drawing.lines(table, game.onlyViewer().orElse(null)));
    lines.addAll(drawing.legend("Cards", inPlay(table)));
    lines.addAll(new CardLabels(game.pack(), columns).remindersFor(inPlay(table)));
    Prompt prompt = game.pending().orElse(null);
    if (prompt != null) {
      String asked = names.name(prompt.chooser()) + " is asked: " + names.question(table, prompt);
      lines.addAll(
          NumberedMenu.of(asked, names.labels(table, prompt, game.pack().rules())).lines(columns));
    }
    return lines;
  }

  private static List<CardKind> inPlay(Table table) {
    Set<String> ids = new HashSet<>();
    for (Pile pile : table.components().piles()) {
      Zone like = table.components().rule(pile).like();
      if (like == Zone.BOARD || like == Zone.HAND) {
        table.cards(pile).forEach(card -> ids.add(card.id()));
      }
    }
    return table.components().kinds().stream().filter(kind -> ids.contains(kind.id())).toList();
  }
}
