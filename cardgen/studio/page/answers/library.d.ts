// Made from cardgen/studio/answers/library.py, by `python -m tests.studio.page_types`.

interface DrawingTile {
  name: string;
  address: string;
}
interface FoundDrawings {
  drawings: DrawingTile[];
  total: number;
}
interface StandInOffer {
  card: string;
  name: string;
  drawing: DrawingTile;
  is_guess: boolean;
}
interface StandInOffers {
  offers: StandInOffer[];
  more: number;
}
interface FontTile {
  name: string;
  title: string;
  about: string;
  picture: string;
}
interface DesignTile {
  name: string;
  title: string;
  about: string;
  size: string;
  picture: string;
}
interface DesignPlace {
  name: string;
  title: string;
  column: string;
}
interface SpareColumn {
  id: string;
  heading: string;
  in_details: boolean;
}
interface DesignTiles {
  designs: DesignTile[];
  size: string;
}
interface DesignTrial {
  pictures: string[];
  back: string;
  places: DesignPlace[];
  columns: string[][];
  spare: SpareColumn[];
  has_details: boolean;
  faults: string[];
}
