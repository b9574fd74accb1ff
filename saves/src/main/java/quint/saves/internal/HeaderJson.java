package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.internal.PackParts;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Names;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.program.Revision;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** A save's first line: the header, and the transcript that the events are added to. */
record HeaderJson(SaveHeader header, Transcript start) {
  /** How every save that Quint writes begins. */
  static final String OPENING = "{\"quint\":\"save\"";

  /**
   * Format 2 adds the revision of the rules, a pack's players, options and decks, and bots' notes.
   * A game under the first revision that has no notes and no sheets is written in format 1.
   */
  private static final int FORMAT = 2;

  /** For each format, the first version of Quint that reads it. */
  private static final List<String> NEEDS = List.of("1.0", "1.1");

  /** Floating point holds every whole number below this. */
  private static final long EXACT = 1L << 53;

  ObjectNode write() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    int revision = start.rules().revision();
    Pack pack = header.pack().underRevision(revision);
    int format =
        revision == Revision.FIRST && start.notes().isEmpty() && !PackPaths.hasSheets(pack.files())
            ? 1
            : FORMAT;
    json.put("quint", "save").put("format", format).put("needs", NEEDS.get(format - 1));
    if (format > 1) {
      json.put("revision", revision);
    }
    if (pack.format() > 1) {
      json.put("players", pack.setup().players());
      pack.setup().options().forEach(json.putObject("options")::put);
    }
    if (!pack.decks().isEmpty()) {
      json.set("decks", DeckJson.write(pack.setup().decks()));
    }
    json.set("seed", seed(start.seed()));
    ObjectNode seats = json.putObject("seats");
    for (PlayerId player : PlayerId.first(header.seats().size())) {
      SavedSeat seat = header.seat(player);
      seats
          .putObject(player.id())
          .put("kind", seat.kind())
          .<ObjectNode>set("seed", seed(seat.seed()))
          .put("effort", seat.effort())
          .put("name", seat.name());
    }
    SaveHeader.Network network = header.network();
    if (network != null) {
      ObjectNode resume =
          json.putObject("network").put("local", network.localPlayer().id()).putObject("resume");
      network.resume().forEach(resume::put);
    }
    json.set("start", TableJson.write(start.start()));
    json.set("pack", PackJson.write(PackParts.forGames(pack)));
    return json;
  }

  /** A long seed is text, since JavaScript and jq would silently round it. */
  private static JsonNode seed(long seed) {
    return -EXACT < seed && seed < EXACT
        ? LongNode.valueOf(seed)
        : TextNode.valueOf(Long.toString(seed));
  }

  /**
   * Why this version can't read a header, if it is in a later format. Nothing else is looked at.
   */
  static Optional<String> tooNew(JsonNode json) {
    JsonNode format = JsonFields.unquoted(json.path("format"));
    if (!format.isNumber() || format.doubleValue() <= FORMAT) {
      return Optional.empty();
    }
    String needs = json.path("needs").asText();
    boolean isLater = needs.matches("[0-9.]{1,20}") && !NEEDS.contains(needs);
    String version = isLater ? "Quint " + needs + " or later" : "a newer version of Quint";
    return Optional.of(
        "this save needs %s: it is in format %s, and this version reads format %s."
            .formatted(version, format, FORMAT));
  }

  static HeaderJson read(JsonNode json, Packs packs) {
    return JsonFields.read("the header", json, fields -> read(fields, packs));
  }

  /** Reads nothing but a header's network data. */
  static Optional<SaveHeader.Network> networkOf(JsonNode json) {
    return Optional.ofNullable(json.get("network"))
        .map(network -> JsonFields.read("\"network\"", network, HeaderJson::network));
  }

  private static HeaderJson read(JsonFields json, Packs packs) {
    int format = json.integer("format");
    if (!json.text("quint").equalsIgnoreCase("save") || format < 1) {
      throw new BadJson("it must have \"quint\":\"save\" and a \"format\" from 1 to " + FORMAT);
    }
    int revision = format == 1 ? Revision.FIRST : json.integer("revision");
    if (revision < Revision.FIRST || revision > Revision.CURRENT) {
      throw new BadJson("this version of Quint knows no revision " + revision + " of the rules");
    }
    json.text("needs");
    long seed = json.whole("seed");

    SaveHeader.Network network =
        json.has("network") ? json.object("network", HeaderJson::network) : null;
    Pack pack =
        setUp(packs.compile(PackJson.read(json.node("pack"))), json).underRevision(revision);
    List<SavedSeat> seats = json.object("seats", all -> seats(all, pack.setup().players()));
    Table start = TableJson.read(json.node("start"), pack.rules());
    return new HeaderJson(
        new SaveHeader(pack, seats, network), Transcript.from(pack.rules(), start, seed));
  }

  private static Pack setUp(Pack pack, JsonFields json) {
    try {
      return pack.with(
          new GameSetup(
              json.has("players") ? json.integer("players") : 0,
              json.has("options") ? json.texts("options") : Map.of(),
              json.has("decks") ? DeckJson.read(json.list("decks")) : List.of()));
    } catch (Refusal unfit) {
      throw new BadJson(String.valueOf(unfit.getMessage()));
    }
  }

  private static List<SavedSeat> seats(JsonFields json, int players) {
    return PlayerId.first(players).stream()
        .map(player -> JsonFields.read("a seat", json.node(player.id()), HeaderJson::seat))
        .toList();
  }

  private static SavedSeat seat(JsonFields json) {
    SavedSeat seat =
        new SavedSeat(
            Names.normal(json.text("kind")),
            json.whole("seed"),
            json.number("effort"),
            json.text("name"));
    if (seat.effort() <= 0) {
      throw new BadJson("a seat's effort must be more than 0");
    }
    return seat;
  }

  private static SaveHeader.Network network(JsonFields json) {
    return new SaveHeader.Network(json.constant("local", PlayerId.class), json.texts("resume"));
  }
}
