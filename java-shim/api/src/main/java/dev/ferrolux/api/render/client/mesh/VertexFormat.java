package dev.ferrolux.api.render.client.mesh;

import dev.ferrolux.api.internal.Require;
import java.util.List;
import java.util.stream.Stream;

/** The floats of one vertex. A vertex shader's inputs take them by name. */
public record VertexFormat(List<Attribute> attributes) {
    /** For shaders that work from {@code gl_VertexID}. */
    public static final VertexFormat EMPTY = new VertexFormat(List.of());
    /** {@code vec3 Position}. */
    public static final VertexFormat POSITION = EMPTY.with("Position", 3);
    /** {@code vec3 Position} and {@code vec4 Color}. */
    public static final VertexFormat POSITION_COLOR = POSITION.with("Color", 4);
    /** {@code vec3 Position}, {@code vec2 UV0} and {@code vec3 Normal}. */
    public static final VertexFormat POSITION_TEX_NORMAL =
            POSITION.with("UV0", 2).with("Normal", 3);

    private static final int MAX_ATTRIBUTES = 16;

    /** What a mesh's indices describe. */
    public enum Mode {
        TRIANGLES,
        TRIANGLE_STRIP,
        LINES
    }

    /** @param floats from 1 to 4 */
    public record Attribute(String name, int floats) {
        /** Refuses what no shader could take. */
        public Attribute {
            Require.present("name", name);
            Require.within("floats", floats, 1, 4);
        }
    }

    /** Refuses more than 16 attributes. */
    public VertexFormat {
        attributes = List.copyOf(Require.present("attributes", attributes));
        Require.within("the number of attributes", attributes.size(), 0, MAX_ATTRIBUTES);
    }

    /** {@return the same with one more attribute at the end} */
    public VertexFormat with(String name, int floats) {
        return new VertexFormat(Stream.concat(attributes.stream(), Stream.of(new Attribute(name, floats)))
                .toList());
    }

    /** {@return the number of floats in one vertex} */
    public int floats() {
        return attributes.stream().mapToInt(Attribute::floats).sum();
    }
}
