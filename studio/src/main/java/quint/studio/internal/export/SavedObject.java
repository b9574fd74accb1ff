package quint.studio.internal.export;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import quint.engine.CardKind;
import quint.saves.internal.FileKind;
import quint.studio.internal.print.CardStack;

/** The JSON in which Tabletop Simulator saves objects: here, stacks of cards side by side. */
final class SavedObject {
  /** The game drops this note when it saves the object itself, with whatever has been added. */
  static final FileKind KIND =
      FileKind.matching(
          "an object that Quint exported", "\\A\\{\\s*\"Note\" : \"Exported by Quint", "json");

  /** A card's id is its sheet's number in hundreds, and its slot. */
  private static final int IDS_PER_SHEET = 100;

  private static final int STACKS_ACROSS = 6;
  private static final double COLUMN = 3;
  private static final double ROW = 4;

  private final Map<String, Integer> ids = new HashMap<>();
  private final List<ObjectNode> sheets = new ArrayList<>();

  /** Adds a sheet, with the addresses of its picture and of its cards' back. */
  void add(CardSheet sheet, String faces, String back) {
    sheets.add(
        JsonNodeFactory.instance
            .objectNode()
            .put("FaceURL", faces)
            .put("BackURL", back)
            .put("NumWidth", sheet.columns())
            .put("NumHeight", sheet.rows())
            .put("BackIsHidden", true)
            .put("UniqueBack", false));
    for (int slot = 0; slot < sheet.kinds().size(); slot++) {
      ids.put(sheet.kinds().get(slot).id(), sheets.size() * IDS_PER_SHEET + slot);
    }
  }

  /** The file for stacks whose cards are all on the sheets. */
  String json(String title, List<CardStack> stacks) {
    ObjectNode save =
        JsonNodeFactory.instance
            .objectNode()
            .put("Note", "Exported by Quint.")
            .put("SaveName", plain(title));
    ArrayNode objects = save.putArray("ObjectStates");
    for (int at = 0; at < stacks.size(); at++) {
      int row = at / STACKS_ACROSS;
      ObjectNode place =
          JsonNodeFactory.instance
              .objectNode()
              .put("posX", (at % STACKS_ACROSS) * COLUMN)
              .put("posY", 1.0)
              .put("posZ", -row * ROW)
              .put("rotX", 0.0)
              .put("rotY", 180.0)
              .put("rotZ", stacks.get(at).isFaceUp() ? 0.0 : 180.0)
              .put("scaleX", 1.0)
              .put("scaleY", 1.0)
              .put("scaleZ", 1.0);
      objects.add(stack(stacks.get(at), place));
    }
    return save.toPrettyString() + "\n";
  }

  /** A deck has at least two cards. */
  private ObjectNode stack(CardStack stack, ObjectNode place) {
    if (stack.cards().size() == 1) {
      return card(stack.cards().get(0), place);
    }
    ObjectNode deck = object("DeckCustom", stack.name(), "", stack.cards(), place);
    ArrayNode order = deck.putArray("DeckIDs");
    ArrayNode cards = deck.putArray("ContainedObjects");
    for (CardKind kind : stack.cards()) {
      order.add(id(kind));
      cards.add(card(kind, place));
    }
    return deck;
  }

  private ObjectNode card(CardKind kind, ObjectNode place) {
    return object("Card", kind.name(), kind.text(), List.of(kind), place)
        .put("CardID", id(kind))
        .put("Hands", true)
        .put("HideWhenFaceDown", true);
  }

  private ObjectNode object(
      String type, String name, String text, List<CardKind> cards, ObjectNode place) {
    ObjectNode object =
        JsonNodeFactory.instance
            .objectNode()
            .put("Name", type)
            .put("Nickname", plain(name))
            .put("Description", plain(text));
    object.set("Transform", place);
    ObjectNode used = object.putObject("CustomDeck");
    cards.stream()
        .map(kind -> id(kind) / IDS_PER_SHEET)
        .distinct()
        .forEach(sheet -> used.set(sheet.toString(), sheets.get(sheet - 1)));
    return object;
  }

  private int id(CardKind kind) {
    return Objects.requireNonNull(ids.get(kind.id()));
  }

  /** The game reads what is in square brackets as a colour or a style. */
  private static String plain(String text) {
    return text.replace('[', '(').replace(']', ')');
  }
}
