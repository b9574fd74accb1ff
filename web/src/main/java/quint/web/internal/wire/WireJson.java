package quint.web.internal.wire;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.presenter.internal.view.BonusView;
import quint.presenter.internal.view.CounterView;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.SeatView;
import quint.presenter.internal.view.TableSnapshot;
import quint.presenter.internal.view.Underway;

/**
 * Reads requests and writes updates. The engine's values are shortened, and a card keeps only what
 * its face shows.
 */
public final class WireJson {
  private static final Pattern PLACE = Pattern.compile("(table|[0-5])/(.+)/([0-9]{1,6})");

  private static final Map<String, Class<?>> REQUESTS =
      records(Request.class).collect(Collectors.toMap(WireJson::typeOf, type -> type));

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .addModule(shortForms())
          .addMixIn(GameView.class, LeftOut.class)
          .addMixIn(GameResult.class, LeftOut.class)
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL))
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .build();

  @JsonIgnoreProperties({"log", "chat", "preview", "animating", "advice", "puzzle", "payoff"})
  private interface LeftOut {}

  private record Typed(String type, @JsonUnwrapped Record message) {}

  private record ShortTable(
      int turn,
      PlayerId active,
      @Nullable ShortResult result,
      List<PileView> piles,
      List<SeatView> seats,
      List<CounterView> counters,
      String phase,
      int round,
      List<Underway> underway,
      List<BonusView> bonuses,
      List<Preview.Tag> lastMove) {}

  private record ShortResult(List<PlayerId> winners, List<Integer> ranks, List<Integer> scores) {}

  private interface Form<T> {
    void write(T value, JsonGenerator out, SerializerProvider others) throws IOException;
  }

  private WireJson() {}

  /** The request in a message, or empty if it is not one. */
  public static Optional<Request> read(String message) {
    try {
      JsonNode json = JSON.readTree(message);
      Class<?> type = REQUESTS.get(json.path("type").asText());
      return type == null ? Optional.empty() : Optional.of((Request) JSON.treeToValue(json, type));
    } catch (IOException | IllegalArgumentException junk) {
      return Optional.empty();
    }
  }

  /** What a message's {@code type} is for its class. */
  public static String typeOf(Class<?> message) {
    return message.getSimpleName().toLowerCase(Locale.ROOT);
  }

  static byte[] write(Update update) {
    try {
      return JSON.writeValueAsBytes(new Typed(typeOf(update.getClass()), (Record) update));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  private static Stream<Class<?>> records(Class<?> type) {
    return type.isRecord()
        ? Stream.of(type)
        : Stream.of(type.getPermittedSubclasses()).flatMap(WireJson::records);
  }

  private static SimpleModule shortForms() {
    return new SimpleModule()
        .addSerializer(
            PlayerId.class, form((player, out, others) -> out.writeNumber(player.ordinal())))
        .addKeySerializer(
            PlayerId.class, form((player, out, others) -> out.writeFieldId(player.ordinal())))
        .addSerializer(Pile.class, form((pile, out, others) -> out.writeString(name(pile))))
        .addSerializer(
            Place.class,
            form((place, out, others) -> out.writeString(name(place.pile()) + "/" + place.index())))
        .addSerializer(Card.class, form(WireJson::write))
        .addSerializer(
            TableSnapshot.class,
            form((table, out, others) -> others.defaultSerializeValue(shortened(table), out)))
        .addDeserializer(
            Place.class,
            new JsonDeserializer<>() {
              @Override
              public Place deserialize(JsonParser in, DeserializationContext context)
                  throws IOException {
                return place(in.getValueAsString(""));
              }
            });
  }

  private static <T> JsonSerializer<T> form(Form<T> form) {
    return new JsonSerializer<>() {
      @Override
      public void serialize(T value, JsonGenerator out, SerializerProvider others)
          throws IOException {
        form.write(value, out, others);
      }
    };
  }

  private static String name(Pile pile) {
    PlayerId holder = pile.holder();
    return (holder == null ? Pile.TABLE : String.valueOf(holder.ordinal())) + "/" + pile.name();
  }

  private static Place place(String text) {
    Matcher parts = PLACE.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("not a place");
    }
    PlayerId holder =
        parts.group(1).equals(Pile.TABLE) ? null : PlayerId.of(Integer.parseInt(parts.group(1)));
    return new Pile(holder, parts.group(2)).at(Integer.parseInt(parts.group(3)));
  }

  private static void write(Card card, JsonGenerator out, SerializerProvider others)
      throws IOException {
    out.writeStartObject();
    out.writeStringField("id", card.id());
    out.writeNumberField("value", card.value());
    if (card.faceDown()) {
      out.writeBooleanField("faceDown", true);
    }
    if (card.owner() != null) {
      others.defaultSerializeField("owner", card.owner(), out);
    }
    if (card.host() != null) {
      others.defaultSerializeField("host", card.host(), out);
    }
    if (!card.numbers().isEmpty()) {
      others.defaultSerializeField("numbers", card.numbers(), out);
    }
    if (!card.remembered().isEmpty()) {
      others.defaultSerializeField("remembered", card.remembered(), out);
    }
    out.writeEndObject();
  }

  private static ShortTable shortened(TableSnapshot table) {
    Result result = table.result();
    return new ShortTable(
        table.turn(),
        table.active(),
        result == null
            ? null
            : new ShortResult(result.winners().players(), result.ranks(), result.scores()),
        table.piles().stream().filter(pile -> pile.used() || !pile.markers().isEmpty()).toList(),
        table.seats(),
        table.counters(),
        table.phase(),
        table.round(),
        table.underway(),
        table.bonuses(),
        table.lastMove());
  }
}
