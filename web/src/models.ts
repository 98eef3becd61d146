/** The models of one tab. Each holds what a view shows and what its controls do, and none knows the DOM. */
import { MakeModel } from "./make/model";
import { SheetModel } from "./make/sheetModel";
import { FreePlayModel } from "./play/freeModel";
import { PlayModel } from "./play/model";
import { PackModel } from "./play/packModel";
import { TilesModel } from "./play/tilesModel";
import { CaseModel } from "./practice/caseModel";
import { CodeModel } from "./practice/codeModel";
import { SamplesModel } from "./practice/samplesModel";
import { SelfCheckModel } from "./practice/selfCheckModel";
import { TestModel } from "./practice/testModel";
import { SolveModel } from "./solve/model";
import { ListModel } from "./state/lists";
import { MeaningModel } from "./state/meaning";
import { type EngineQuery, type Surroundings, Tab } from "./state/tab";

export class Models {
  readonly tab: Tab;
  readonly lists: ListModel;
  readonly play: PlayModel;
  readonly tiles: TilesModel;
  readonly freePlay: FreePlayModel;
  readonly pack: PackModel;
  readonly meaning: MeaningModel;
  readonly solve: SolveModel;
  readonly make: MakeModel;
  readonly sheet: SheetModel;
  readonly judges: EngineQuery<"judges">;
  readonly pastedCase: CaseModel;
  readonly samples: SamplesModel;
  readonly code: CodeModel;
  readonly testing: TestModel;
  readonly selfCheck: SelfCheckModel;

  constructor(surroundings: Surroundings) {
    const tab = (this.tab = new Tab(surroundings));
    this.lists = new ListModel(tab);
    this.play = new PlayModel(tab);
    this.tiles = new TilesModel(tab, this.play);
    this.freePlay = new FreePlayModel(tab);
    this.pack = new PackModel(tab);
    this.meaning = new MeaningModel(tab);
    this.solve = new SolveModel(tab, this.lists);
    this.make = new MakeModel(tab, this.lists);
    this.sheet = new SheetModel(tab, this.lists, this.make);
    this.judges = tab.ask("judges", () => (tab.address.route.path.startsWith("practice") ? [] : null));
    this.pastedCase = new CaseModel(tab);
    this.samples = new SamplesModel(tab);
    this.code = new CodeModel(tab);
    this.testing = new TestModel(tab, this.code);
    this.selfCheck = new SelfCheckModel(tab, this.code);
  }
}
