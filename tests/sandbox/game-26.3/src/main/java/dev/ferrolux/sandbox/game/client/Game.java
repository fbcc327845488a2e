package dev.ferrolux.sandbox.game.client;

import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.renderpearl.api.device.DeviceInfo;
import com.mojang.renderpearl.api.device.GpuDevice;
import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.render.Cameras;
import dev.ferrolux.sandbox.render.DepthFormat;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.Renderer;
import dev.ferrolux.sandbox.render.Technique;
import dev.ferrolux.sandbox.render.Window;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.scene.SceneException;
import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import java.util.List;
import java.util.function.DoubleFunction;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.gui.Hud;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.multiplayer.LevelFeed;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.state.GameRenderState;
import net.minecraft.world.entity.Entity;
import net.neoforged.neoforge.client.blaze3d.validation.ValidationGpuTexture;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL11C;

/**
 * Drives the stand-in client. Call it from the thread that started it, which is the game's render thread. Edit blocks,
 * chunks and entities through {@link #world()}: the game's hooks fire as they would.
 */
public final class Game implements AutoCloseable {
    private static final float PLAYER_WIDTH = 0.6f;
    private static final float PLAYER_HEIGHT = 1.8f;
    private static final float DEFAULT_FOV_DEGREES = 70;

    private final Minecraft minecraft;
    private final Backstage backstage;
    private final Hud hud;
    private final Link link = new Link();
    /** Null in the menus. */
    private LevelFeed feed;
    /** Null unless the level came from a scene. */
    private Scene scene;

    private DoubleFunction<CameraPose> cameraPath = ticks -> new CameraPose(new Vector3d(), 0, 0);
    private float fovDegrees = DEFAULT_FOV_DEGREES;
    private float partialTick;
    private List<String> hudText = List.of();

    private Game(GameSettings settings) {
        backstage = new Backstage(settings);
        setBackendName(settings.backend() == Backend.VULKAN ? "Vulkan" : "OpenGL");
        minecraft = new Minecraft(settings.gameDirectory().toFile(), backstage);
        hud = new Hud(backstage);
    }

    /** Opens the window, and leaves the game in its menus. */
    public static Game start(GameSettings settings) {
        return new Game(settings);
    }

    /** Takes the scene's size, camera and options, loads its packs, joins its world on a new server and runs its commands. Its lights are for a mod to add. */
    public ClientLevel show(Scene newScene) {
        resize(newScene.width(), newScene.height());
        cameraPath = newScene.camera()::poseAt;
        fovDegrees = newScene.camera().fov();
        setBobbing(newScene.camera().bob());
        backstage.showHand = newScene.hand();
        backstage.showHud = newScene.gui();
        backstage.showClouds = newScene.clouds();
        World world = newScene.createWorld();
        if (feed != null) {
            leave();
        }
        minecraft.loadResourcePacks(newScene.packs());
        link.startServer(world, newScene.packs());
        ClientLevel level = join(world);
        scene = newScene;
        for (int index = 0; index < scene.commands().size(); index++) {
            try {
                link.run(scene.commands().get(index).replaceFirst("^/", ""), System.err::println);
            } catch (CommandSyntaxException e) {
                throw new SceneException(scene.file(), "commands[" + index + "]", e.getMessage());
            }
        }
        return level;
    }

    /** The server, and the player's commands. */
    public Link link() {
        return link;
    }

    /** Joins a world as a spectator. From another level this is a change of dimension, with no menu between. */
    public ClientLevel join(World world) {
        dropLevel();
        feed = new LevelFeed(world);
        minecraft.setLevel(feed.level());
        minecraft.player = new LocalPlayer(
                feed.level(), world.spawn("minecraft:player", new Vector3d(), PLAYER_WIDTH, PLAYER_HEIGHT));
        feed.level().addEntity(minecraft.player);
        minecraft.setCameraEntity(minecraft.player);
        setSpectator(true);
        partialTick = 0;
        placePlayer();
        feed.connect();
        link.enter(world, minecraft.player.body());
        return feed.level();
    }

    /** Goes back to the menus. */
    public void leave() {
        dropLevel();
        link.leave();
        minecraft.disconnect();
    }

    public ClientLevel level() {
        return joined().level();
    }

    public World world() {
        return level().world();
    }

    /** Sets a block to a state such as {@code minecraft:oak_slab[type=top]}. Its chunk must be loaded. */
    public void setBlock(int x, int y, int z, String state) {
        if (world().chunk(x >> 4, z >> 4) == null) {
            throw new IllegalArgumentException("no chunk is loaded at block " + x + ", " + z);
        }
        world().setBlock(x, y, z, BlockCatalog.parse(state));
    }

    /** Adds an entity. Move it through {@link Entity#body()}. */
    public Entity spawn(String type, Vector3dc feet, float width, float height) {
        return level().getEntity(world().spawn(type, feet, width, height).id());
    }

    /** Makes an entity as a mod may for a preview: it names the level but was never added, so asking its id throws. */
    public Entity detachedEntity(String type, Vector3dc feet, float width, float height) {
        return new Entity(level(), new World(world().dimension()).spawn(type, feet, width, height)) {
            @Override
            public int getId() {
                throw new IllegalStateException("the entity has no id yet");
            }
        };
    }

    public void remove(Entity entity) {
        entity.level().world().remove(entity.body());
    }

    /** See {@link LevelFeed#setLightFromServer}. Holds for the level that is joined now. */
    public void setLightFromServer(boolean fromServer) {
        joined().setLightFromServer(fromServer);
    }

    /** Whether the player, who stands at the camera, is an invisible spectator. */
    public void setSpectator(boolean spectator) {
        minecraft.player.body().setInvisible(spectator);
    }

    public void setCamera(CameraPose pose) {
        setCameraPath(ticks -> pose);
    }

    /** Moves the camera as a function of {@link #time()}. */
    public void setCameraPath(DoubleFunction<CameraPose> path) {
        cameraPath = path;
    }

    public void setFov(float degrees) {
        fovDegrees = degrees;
    }

    public void setBobbing(boolean bobbing) {
        minecraft.gameRenderer.gameRenderState().optionsRenderState.bobView = bobbing;
    }

    /** The level's game time plus the latest frame's partial tick. */
    public double time() {
        return level().getGameTime() + (double) partialTick;
    }

    public CameraPose camera() {
        return cameraPath.apply(time());
    }

    /** While paused, ticks and frames still run, but game time and the partial tick stand still. */
    public void setPaused(boolean paused) {
        minecraft.setPaused(paused);
    }

    public void tick() {
        if (!minecraft.isPaused()) {
            link.tick();
        }
        if (feed != null && !minecraft.isPaused()) {
            if (scene != null) {
                scene.toggle(world(), world().gameTime());
            }
            backstage.nestedViews.forEach(NestedView::tick);
            partialTick = 0;
        }
        minecraft.tick();
        if (scene != null && !minecraft.isPaused()) {
            world().entities().forEach(entity -> entity.walk(world().gameTime()));
        }
        backstage.listeners.forEach(GameListener::tickEnded);
    }

    /** Draws a frame into {@link #target()}, a fraction from 0 to 1 of the way to the next tick. */
    public void frame(float newPartialTick) {
        if (!minecraft.isPaused()) {
            partialTick = newPartialTick;
        }
        backstage.listeners.forEach(GameListener::frameStarted);
        GameRenderState state = minecraft.gameRenderer.gameRenderState();
        state.shouldRenderLevel = feed != null;
        GuiGraphicsExtractor graphics = new GuiGraphicsExtractor(renderer().gui());
        if (state.shouldRenderLevel) {
            feed.updateLight();
            placePlayer();
            state.levelRenderState.worldPartialTicks = partialTick;
            Matrix4f projection = Cameras.projection(
                    fovDegrees,
                    target().width(),
                    target().height(),
                    window().gl().zeroToOne());
            View.of(level(), camera(), projection, backstage.mainTarget).install(minecraft);
            hud.extractRenderState(graphics, minecraft.getDeltaTracker());
        }
        hudText = graphics.lines();
        minecraft.gameRenderer.render();
        backstage.setView(null);
        if (vulkan() != null) {
            vulkan().createCommandEncoder().submit();
        }
    }

    /** Waits until the GPU has done all that it was given. For benchmarks: the game does not do this. */
    public void finish() {
        if (vulkan() == null) {
            GL11C.glFinish();
        } else {
            vulkan().createCommandEncoder().finish();
        }
    }

    /** Null on GL. */
    public VulkanDevice vulkan() {
        return backstage.vulkan;
    }

    /** Presses and releases a key, given by its SDL scancode. Mods see it in the next tick. */
    public void pressKey(int scancode) {
        KeyMapping.press(scancode);
    }

    /** The text that mods put on the latest frame's HUD. */
    public List<String> hudText() {
        return hudText;
    }

    /** The main target, with the latest frame's pixels. Resizing or changing the target makes a new one. */
    public FrameTarget target() {
        return backstage.mainTarget.frame();
    }

    public void resize(int width, int height) {
        if (width != target().width() || height != target().height()) {
            backstage.reformat(backstage.mainTarget.format().withSize(width, height));
        }
    }

    /** Swaps the main target for a new object, as a shader mod may. */
    public void replaceMainTarget() {
        backstage.mainTarget.close();
        backstage.mainTarget = new EngineTarget(backstage, backstage.mainTarget.format());
    }

    public void setDepthFormat(DepthFormat depth) {
        TargetFormat old = backstage.mainTarget.format();
        backstage.reformat(new TargetFormat(old.width(), old.height(), depth, old.wrapped()));
    }

    /** Hands out every texture inside a {@link ValidationGpuTexture}, a class that Fabric does not have. */
    public void setTexturesWrapped(boolean wrapped) {
        TargetFormat old = backstage.mainTarget.format();
        backstage.reformat(new TargetFormat(old.width(), old.height(), old.depth(), wrapped));
    }

    /** Changes only what the device calls itself: drawing stays as it is. */
    public void setBackendName(String name) {
        DeviceInfo info = new DeviceInfo(
                GL11C.glGetString(GL11C.GL_RENDERER),
                GL11C.glGetString(GL11C.GL_VENDOR),
                GL11C.glGetString(GL11C.GL_VERSION),
                window().gl().zeroToOne(),
                name);
        RenderSystem.initRenderer(GpuDevice.of(info));
    }

    /** Mods can find out about a shader pack or far terrain only if the jar of {@code tests/sandbox/render-mods} is loaded. */
    public void setTechnique(Technique technique) {
        renderer().setTechnique(technique);
        setBackendName(RenderSystem.getDevice().getDeviceInfo().backendName());
    }

    /** Opens a nested view that Iris calls its shadow pass, as when a portal mod draws inside that pass. */
    public NestedView openShadowPass(CameraPose pose, int size) {
        backstage.shadowView = openNestedView(world(), pose, size, size);
        return backstage.shadowView;
    }

    /** Opens a view of the joined world, or of another one, which then gets a level of its own. Leaving closes it. */
    public NestedView openNestedView(World world, CameraPose pose, int width, int height) {
        boolean ownsLevel = world != world();
        NestedView view = new NestedView(
                backstage,
                ownsLevel ? new LevelFeed(world) : feed,
                ownsLevel,
                pose,
                fovDegrees,
                backstage.mainTarget.format().withSize(width, height));
        backstage.nestedViews.add(view);
        return view;
    }

    public void addListener(GameListener listener) {
        backstage.listeners.add(listener);
    }

    public void removeListener(GameListener listener) {
        backstage.listeners.remove(listener);
    }

    public Window window() {
        return backstage.window;
    }

    public Renderer renderer() {
        return backstage.renderer();
    }

    @Override
    public void close() {
        leave();
        minecraft.close();
    }

    private LevelFeed joined() {
        if (feed == null) {
            throw new IllegalStateException("the game is in its menus: join a world first");
        }
        return feed;
    }

    private void dropLevel() {
        if (feed != null) {
            List.copyOf(backstage.nestedViews).forEach(NestedView::close);
            feed.disconnect();
            remove(minecraft.player);
            renderer().forget(world());
            feed = null;
            scene = null;
        }
    }

    private void placePlayer() {
        WorldEntity body = minecraft.player.body();
        CameraPose pose = camera();
        body.look(pose.yaw(), pose.pitch());
        body.teleport(pose.eye().sub(0, body.eyeHeight(), 0, new Vector3d()));
    }
}
