package dev.ferrolux.shim.game;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.spongepowered.asm.mixin.extensibility.IMixinConfigPlugin;
import org.spongepowered.asm.mixin.extensibility.IMixinInfo;

/**
 * Reports the hooks that will never fire. Injectors are optional, so that a changed game still starts, and Mixin says
 * nothing when one finds no target. This runs while game classes are being defined, so it must not load any.
 */
public final class HookCheck implements IMixinConfigPlugin {
    /**
     * @param handler the end of the name of the mixin's method, to which Mixin adds a prefix
     * @param loss what goes wrong without the hook, or null if there can be no lights without it
     */
    private record Hook(String mixin, String handler, String target, String loss) {}

    private static final List<Hook> HOOKS = List.of(
            new Hook("GameRendererMixin", "$frameStarted", "GameRenderer.render", null),
            new Hook("GameRendererMixin", "$worldDrawn", "the call of LevelRenderer.render", null),
            new Hook("GameRendererMixin", "$levelChanged", "GameRenderer.setLevel", null),
            new Hook(
                    "GameRendererMixin",
                    "$projectionChosen",
                    "the projection in GameRenderer.renderLevel",
                    "lights will sway with view bobbing"),
            new Hook("VulkanDeviceMixin", "$deviceUsed", "VulkanDevice.createCommandEncoder", "Vulkan will not work"),
            new Hook(
                    "VulkanSubmissionMixin",
                    "$submitting",
                    "VulkanQueue.Submission.close",
                    "hundreds of passes in one frame may crash the game"),
            new Hook(
                    "GameRendererMixin",
                    "$handDrawn",
                    "the call of FogRenderer.endFrame",
                    "passes at AFTER_HAND will not run"),
            new Hook(
                    "GameRendererMixin",
                    "$guiDrawn",
                    "the end of GameRenderer.render",
                    "passes at AFTER_GUI will not run"),
            new Hook("MinecraftMixin", "$gameClosing", "Minecraft.close", "GPU memory is freed only at exit"),
            new Hook("HudMixin", "$hudExtracted", "Hud.extractRenderState", "F8 will show nothing"),
            new Hook(
                    "ClientLevelMixin",
                    "$levelTicking",
                    "ClientLevel.tickTime",
                    "effects and shader clocks will stand still"),
            new Hook(
                    "ReloadableResourceManagerMixin",
                    "$resourcesReloading",
                    "ReloadableResourceManager.createReload",
                    "effects, lights and shaders will miss changes to resource packs"),
            late("ClientLevelMixin", "$blockChanged", "ClientLevel.setBlocksDirty", "block edits"),
            late("ClientLevelMixin", "$chunkLoaded", "ClientLevel.onChunkLoaded", "new chunks"),
            late("ClientLevelMixin", "$chunkUnloaded", "ClientLevel.unload", "unloaded chunks"),
            late("ClientLevelMixin", "$lightReceived", "ClientLevel.setSectionDirtyWithNeighbors", "light levels"),
            late("ClientLevelMixin", "$chunkLit", "ClientLevel.setSectionRangeDirty", "light levels"),
            late("ClientChunkCacheMixin", "$lightSpread", "ClientChunkCache.onLightUpdate", "light levels"));

    private static Hook late(String mixin, String handler, String target, String what) {
        return new Hook(mixin, handler, target, what + " wait for the periodic refresh");
    }

    @Override
    public void postApply(String targetName, ClassNode target, String mixinName, IMixinInfo mixin) {
        Set<String> called = target.methods.stream()
                .flatMap(method -> StreamSupport.stream(method.instructions.spliterator(), false))
                .filter(MethodInsnNode.class::isInstance)
                .map(call -> ((MethodInsnNode) call).name)
                .filter(name -> name.contains("ferrolux"))
                .collect(Collectors.toSet());
        for (Hook hook : HOOKS) {
            if (mixinName.endsWith("." + hook.mixin)
                    && called.stream().noneMatch(name -> name.endsWith(hook.handler))) {
                report(hook);
            }
        }
    }

    private static void report(Hook hook) {
        String cause = "its hook in " + hook.target + " will never fire, as this game has no such place";
        if (hook.loss == null) {
            Feature.LIGHTS.turnOff(cause);
        } else if (Feature.LIGHTS.isOn()) {
            Log.problem("Ferrolux: " + cause + "; " + hook.loss);
        }
    }

    @Override
    public void onLoad(String mixinPackage) {}

    @Override
    public String getRefMapperConfig() {
        return null;
    }

    @Override
    public boolean shouldApplyMixin(String targetName, String mixinName) {
        return true;
    }

    @Override
    public void acceptTargets(Set<String> myTargets, Set<String> otherTargets) {}

    @Override
    public List<String> getMixins() {
        return null;
    }

    @Override
    public void preApply(String targetName, ClassNode target, String mixinName, IMixinInfo mixin) {}
}
