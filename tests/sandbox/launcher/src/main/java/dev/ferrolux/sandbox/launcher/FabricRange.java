package dev.ferrolux.sandbox.launcher;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fabric's version ranges, such as {@code >=26.1 <26.4-}, for the release versions that the stand-in has. */
final class FabricRange {
    private static final Pattern TERM = Pattern.compile(
            "(?<operator>[<>]=?|[=~^]?)(?<numbers>\\d{1,9}(?:\\.\\d{1,9})*)(?<wildcard>\\.[xX*])?(?<pre>-[\\w.-]*)?(?:\\+.*)?");

    private FabricRange() {}

    static boolean contains(String range, String version) {
        int[] actual = numbers(parse(version));
        return Arrays.stream(range.split(" "))
                .filter(term -> !term.isEmpty() && !term.equals("*"))
                .allMatch(term -> holds(parse(term), actual));
    }

    private static boolean holds(Matcher term, int[] actual) {
        int[] bound = numbers(term);
        if (term.group("wildcard") != null) {
            return compare(actual, bound, bound.length) == 0;
        }
        int order = compare(actual, bound, Math.max(actual.length, bound.length));
        if (order == 0 && term.group("pre") != null) {
            order = 1; // A release follows its own pre-releases.
        }
        return switch (term.group("operator")) {
            case ">=" -> order >= 0;
            case ">" -> order > 0;
            case "<=" -> order <= 0;
            case "<" -> order < 0;
            case "~" -> order >= 0 && compare(actual, bound, 2) == 0;
            case "^" -> order >= 0 && compare(actual, bound, 1) == 0;
            default -> order == 0;
        };
    }

    private static int compare(int[] left, int[] right, int components) {
        return Arrays.compare(Arrays.copyOf(left, components), Arrays.copyOf(right, components));
    }

    private static Matcher parse(String text) {
        Matcher matcher = TERM.matcher(text);
        if (!matcher.matches()) {
            throw new LaunchException("\"" + text + "\" is not a version or a version range");
        }
        return matcher;
    }

    private static int[] numbers(Matcher term) {
        return Arrays.stream(term.group("numbers").split("\\."))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
