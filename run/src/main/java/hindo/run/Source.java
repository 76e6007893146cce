package hindo.run;

import hindo.core.input.Plan;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Manifest;
import hindo.run.folder.RunInputs;
import java.io.IOException;
import java.util.List;

/** Where a run's articles come from: inputs that the user names, or a selection that is made for the run. */
public interface Source {
    /** What the user asked for, which decides whether a folder holds this run. */
    Recipe asked();

    /** The plan, and the recipe that the manifest will tell. */
    Planned plan(ClaimedFolder folder, RunListener listener) throws IOException;

    /** The files, folders and URLs at {@code paths}, for which {@code plan} was made. */
    static Source named(GivenPaths paths, Plan plan, Manifest.Settings settings) throws IOException {
        Recipe recipe = new Recipe(List.of("hindo", "count"), paths, Recipe.inputs(plan), settings);
        return new Source() {
            @Override
            public Recipe asked() {
                return recipe;
            }

            @Override
            public Planned plan(ClaimedFolder folder, RunListener listener) {
                RunInputs.remember(folder.id(), paths.inputs(), plan.base());
                plan.inputs().forEach(input -> listener.passedOver(input.passedOver()));
                return new Planned(plan, recipe);
            }
        };
    }

    /** A source that is ready to be counted. */
    record Planned(Plan plan, Recipe recipe) {}
}
