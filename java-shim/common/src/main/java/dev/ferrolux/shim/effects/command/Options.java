package dev.ferrolux.shim.effects.command;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import dev.ferrolux.api.internal.EffectArguments;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The end of a command: {@code {[name:number],[name:number]}}, then players. Either may be missing. */
record Options(Map<String, Float> params, String players) {
    private static final Pattern PAIR = Pattern.compile(
            "\\s*+\\[\\s*+([\\w.-]++)\\s*+:\\s*+([-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?)\\s*+]\\s*+");
    private static final Pattern OPEN_NAME = Pattern.compile("\\[\\s*+([\\w.-]*+)$");
    private static final List<String> SELECTORS = List.of("@a", "@p", "@r", "@s");

    static Options parse(String text) throws CommandSyntaxException {
        if (!text.stripLeading().startsWith("{")) {
            return new Options(Map.of(), text.strip());
        }
        int end = text.indexOf('}');
        if (end < 0) {
            throw malformed("it has no closing }");
        }
        String pairs = text.substring(text.indexOf('{') + 1, end);
        Map<String, Float> params = new HashMap<>();
        int number = 1;
        for (String pair : pairs.isBlank() ? new String[0] : pairs.split(",", -1)) {
            Matcher parts = PAIR.matcher(pair);
            if (!parts.matches()) {
                throw malformed("pair " + number + " is not [name:number]");
            }
            params.put(parts.group(1), Float.valueOf(parts.group(2)));
            number++;
        }
        try {
            return new Options(
                    EffectArguments.params(params), text.substring(end + 1).strip());
        } catch (IllegalArgumentException e) {
            throw malformed(e.getMessage());
        }
    }

    /** Offers params inside the map, and players outside it. */
    static CompletableFuture<Suggestions> suggest(SuggestionsBuilder typed, List<String> params, List<String> players) {
        String text = typed.getRemaining();
        Matcher name = OPEN_NAME.matcher(text);
        if (text.startsWith("{") && !text.contains("}")) {
            return name.find()
                    ? offer(typed, name.start(1), params.stream().map(param -> param + ":"))
                    : typed.buildFuture();
        }
        Stream<String> whom = players.isEmpty() ? Stream.empty() : Stream.concat(SELECTORS.stream(), players.stream());
        return offer(
                typed,
                text.lastIndexOf(' ') + 1,
                text.isEmpty() && !params.isEmpty() ? Stream.concat(Stream.of("{["), whom) : whom);
    }

    /** Those that hold what was typed from {@code start} on. */
    static CompletableFuture<Suggestions> offer(SuggestionsBuilder typed, int start, Stream<String> candidates) {
        SuggestionsBuilder word = typed.createOffset(typed.getStart() + start);
        String part = word.getRemaining().toLowerCase(Locale.ROOT);
        candidates.filter(text -> text.toLowerCase(Locale.ROOT).contains(part)).forEach(word::suggest);
        return word.buildFuture();
    }

    private static CommandSyntaxException malformed(String cause) {
        return Actions.failure("Expected a map such as {[opacity:0.5],[tile_scale:2]}, but " + cause);
    }
}
