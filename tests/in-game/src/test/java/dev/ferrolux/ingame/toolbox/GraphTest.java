package dev.ferrolux.ingame.toolbox;

import static dev.ferrolux.ingame.effects.Theatre.assertOneLineWith;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrolux.api.render.client.FerroluxInterop;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.graph.FerroluxRenderGraphs;
import dev.ferrolux.api.render.client.graph.GraphTarget;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.api.render.client.graph.RenderGraphContext;
import dev.ferrolux.api.render.client.graph.RenderGraphHandle;
import dev.ferrolux.ingame.effects.Shot;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.game.client.NestedView;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

@InGame
class GraphTest extends AtTheBench {
    private static final Consumer<RenderGraphContext> NOTHING = context -> {};

    @Test
    void writersRunBeforeReadersWhateverTheOrderOfDeclaration() {
        List<String> ran = new ArrayList<>();
        register(graph("g")
                .pass(id("last"), pass -> pass.after(id("show")).execute(context -> ran.add("last")))
                .pass(
                        id("show"),
                        pass -> pass.reads(lent("b")).execute(context -> {
                            ran.add("show");
                            paint(
                                    context,
                                    context.main(),
                                    COPY,
                                    context.target(lent("b")).colorView());
                        }))
                .pass(
                        id("invert"),
                        pass -> pass.reads(lent("a"))
                                .writes(lent("b"))
                                .execute(context -> paint(
                                        context,
                                        context.target(lent("b")),
                                        INVERT,
                                        context.target(lent("a")).colorView())))
                .pass(
                        id("take"),
                        pass -> pass.writes(lent("a"))
                                .execute(context -> paint(
                                        context,
                                        context.target(lent("a")),
                                        COPY,
                                        context.scene().color()))));
        Shot shot = shoot();
        shot.after().assertSameAs(inverted(shot.before()));
        assertEquals(List.of("show", "last"), ran);
    }

    @Test
    void buildingRejectsEachFaultByName() {
        assertRejected("two passes have the id t:p", pass -> {}, "p", pass -> {});
        assertRejected("t:q runs after t:r, which is not in the graph", pass -> {}, "q", pass -> pass.after(id("r")));
        assertRejected(
                "t:p and t:q both write the target t:a",
                pass -> pass.writes(lent("a")),
                "q",
                pass -> pass.writes(lent("a")));
        assertRejected("t:q reads the target t:a, which none writes", pass -> {}, "q", pass -> pass.reads(lent("a")));
        assertRejected(
                "t:p and t:q declare the target t:a differently",
                pass -> pass.writes(lent("a")),
                "q",
                pass -> pass.reads(kept("a")));
        assertRejected(
                "t:q reads the previous contents of t:a",
                pass -> pass.writes(lent("a")),
                "q",
                pass -> pass.readsPrevious(lent("a")));
        assertRejected(
                "cycle: t:p runs after t:q, t:q reads t:a from t:p",
                pass -> pass.after(id("q")).writes(lent("a")),
                "q",
                pass -> pass.reads(lent("a")));
    }

    @Test
    void aPassThatUsesAnUndeclaredTargetIsTurnedOffAlone() {
        List<ManagedRenderTarget> smuggled = new ArrayList<>();
        register(graph("g")
                .pass(
                        id("fill"),
                        pass -> pass.writes(lent("a")).execute(context -> {
                            smuggled.add(context.target(lent("a")));
                            context.clear(smuggled.getLast(), GREEN);
                        }))
                .pass(id("peek"), pass -> pass.execute(context -> context.target(lent("a"))))
                .pass(
                        id("smuggle"),
                        pass -> pass.execute(context -> paint(
                                context,
                                context.main(),
                                COPY,
                                smuggled.getLast().colorView())))
                .pass(
                        id("scribble"),
                        pass -> pass.reads(lent("a")).execute(context -> context.clear(context.target(lent("a")), RED)))
                .pass(
                        id("show"),
                        pass -> pass.reads(lent("a"))
                                .execute(context -> paint(
                                        context,
                                        context.main(),
                                        COPY,
                                        context.target(lent("a")).colorView()))));
        List<String> log = logOfFrames();
        assertEquals(3, log.size(), log::toString);
        assertOneLineWith(log.subList(0, 1), "the pass t:peek of the graph t:g", "t:a is not in its reads or writes");
        assertOneLineWith(log.subList(1, 2), "t:smuggle", "t:a");
        assertOneLineWith(log.subList(2, 3), "t:scribble", "t:a is not in its writes");
        assertFilled(0xff00ff00, shoot().after());
    }

    @Test
    void transientTargetsArePooledAndStartEmpty() {
        Set<Object> storage = new HashSet<>();
        register(graph("first")
                .pass(
                        id("p"),
                        pass -> pass.writes(lent("a")).execute(context -> {
                            context.clear(context.target(lent("a")), RED);
                            storage.add(FerroluxInterop.renderTarget(context.target(lent("a"))));
                        })));
        register(graph("second")
                .pass(
                        id("p"),
                        pass -> pass.writes(lent("b")).execute(context -> {
                            paint(
                                    context,
                                    context.main(),
                                    COPY,
                                    context.target(lent("b")).colorView());
                            storage.add(FerroluxInterop.renderTarget(context.target(lent("b"))));
                        })));
        shoot();
        assertFilled(0, shoot().after());
        assertEquals(1, storage.size());
    }

    @Test
    void aPersistentTargetLastsUntilItsGraphCloses() {
        RenderGraph.Builder counter = feedback("texture(Source, texCoord) + 16.0 / 255.0");
        RenderGraphHandle handle = register(counter);
        logOfFrames();
        assertFilled(0x40404040, shoot().after());
        handle.close();
        register(counter);
        assertFilled(0x10101010, shoot().after());
    }

    @Test
    void aSecondViewOfAnotherSizeAndCameraGivesWhatItWouldAlone() {
        CameraPose own = stage.game().camera();
        CameraPose other = new CameraPose(new Vector3d(-3, 69, 6), 200, 30);
        Picture ownAlone = thirdFrame(own, WIDTH, HEIGHT, () -> {});
        Picture otherAlone = thirdFrame(other, 50, 70, () -> {});
        List<NestedView> portal = new ArrayList<>();
        thirdFrame(
                        own,
                        WIDTH,
                        HEIGHT,
                        () -> portal.add(
                                stage.game().openNestedView(stage.game().world(), other, 50, 70)))
                .assertSameAs(ownAlone);
        Picture.of(portal.getFirst().target()).assertSameAs(otherAlone);
    }

    /** With all that is kept for a view: persistent and pooled targets, the scene's copy, the camera and the count of frames. */
    private Picture thirdFrame(CameraPose pose, int width, int height, Runnable prepare) {
        stage.game().setCamera(pose);
        stage.game().resize(width, height);
        prepare.run();
        List<RegistrationHandle> handles = List.of(
                register(feedback(
                        "texture(Source, texCoord) * 0.5 + vec4(abs(ferrolux_position(texCoord, 0.01)) * 0.05, 0)")),
                post(context -> paint(
                        context,
                        context.main(),
                        COPY + " + 0.1 * " + context.frame() + ".0",
                        context.scene().color())),
                composite("invert", 5, context -> paint(context, context.output(), INVERT, context.inputColor())));
        assertEquals(List.of(), logOfFrames());
        handles.forEach(RegistrationHandle::close);
        return stage.picture();
    }

    private RenderGraph.Builder feedback(String color) {
        return graph("feedback")
                .pass(
                        id("step"),
                        pass -> pass.readsPrevious(kept("a"))
                                .writes(kept("a"))
                                .execute(context ->
                                        paint(context, context.target(kept("a")), color, context.previous(kept("a")))))
                .pass(
                        id("show"),
                        pass -> pass.reads(kept("a"))
                                .execute(context -> paint(
                                        context,
                                        context.main(),
                                        COPY,
                                        context.target(kept("a")).colorView())));
    }

    private static void assertRejected(
            String cause,
            Consumer<RenderGraph.PassBuilder> first,
            String name,
            Consumer<RenderGraph.PassBuilder> second) {
        RenderGraph.Builder builder = graph("g")
                .pass(id("p"), pass -> first.accept(pass.execute(NOTHING)))
                .pass(id(name), pass -> second.accept(pass.execute(NOTHING)));
        assertOneLineWith(
                List.of(assertThrows(IllegalArgumentException.class, builder::build)
                        .getMessage()),
                "the graph t:g",
                cause);
    }

    private RenderGraphHandle register(RenderGraph.Builder graph) {
        return keep(FerroluxRenderGraphs.register(graph.build()));
    }

    private static RenderGraph.Builder graph(String name) {
        return RenderGraph.builder(id(name), RenderStage.END_MAIN);
    }

    private static GraphTarget lent(String name) {
        return GraphTarget.transientTarget(id(name), FULL);
    }

    private static GraphTarget kept(String name) {
        return GraphTarget.persistentTarget(id(name), FULL);
    }
}
