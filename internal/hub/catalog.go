package hub

// These models are the defaults of the training recipes and of the LLM commands.
const (
	DefaultEncoder  = "sentence-transformers/all-MiniLM-L6-v2"
	AccurateEncoder = "sentence-transformers/all-mpnet-base-v2"
	UDRILEncoder    = "distilbert/distilbert-base-uncased"
	DefaultLLM      = "HuggingFaceTB/SmolLM2-360M-Instruct"
)

// MultilingualEncoder is the recommended encoder for bots in languages other than English.
const MultilingualEncoder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

// Catalog lists the downloadable models of one type, each pinned to a revision and to file checksums.
type Catalog struct {
	// flagName is the command-line flag that selects a model from this catalog. It is used in error messages.
	flagName string
	models   []pinnedModel
}

type pinnedModel struct {
	name     string
	revision string
	files    []pinnedFile
}

type pinnedFile struct {
	name   string
	sha256 string
}

var (
	miniLMTokenizer = pinnedFile{name: "tokenizer.json", sha256: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"}
	miniLMPooling   = pinnedFile{name: "1_Pooling/config.json", sha256: "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23"}
	smolLMTokenizer = pinnedFile{name: "tokenizer.json", sha256: "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"}
	smolLMTemplate  = pinnedFile{name: "tokenizer_config.json", sha256: "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df"}
)

// Encoders is the catalog of the text encoders for the first-stage classifier.
var Encoders = Catalog{flagName: "--encoder", models: []pinnedModel{
	{name: DefaultEncoder, revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", files: []pinnedFile{
		{name: "config.json", sha256: "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"},
		miniLMTokenizer,
		miniLMPooling,
		{name: "model.safetensors", sha256: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"},
	}},
	{name: "sentence-transformers/all-MiniLM-L12-v2", revision: "a50ef00143b4d5391434df20ae11632588ac25be", files: []pinnedFile{
		{name: "config.json", sha256: "bc451f333af67312ba0de5018ef1c9ba663cb18549443e568f0bd35262dc1c48"},
		miniLMTokenizer,
		miniLMPooling,
		{name: "model.safetensors", sha256: "d2d541e5f101695ae495eacd867a8d025ecfe8f9674fb23aa6cf93cdb60a5542"},
	}},
	{name: AccurateEncoder, revision: "e8c3b32edf5434bc2275fc9bab85f82640a19130", files: []pinnedFile{
		{name: "config.json", sha256: "d46a3e04ded82bba22528424480697d394eeda6a27484e08c5bb2bdf5906cfa0"},
		{name: "tokenizer.json", sha256: "b8be2c30ba5dd723a6d5ee26d013da103d5408d92ddcb23747622f9e48f1d842"},
		{name: "1_Pooling/config.json", sha256: "a37f83ada23e7887be6b88f4998927dbeac0038af301553c7cd5461413bf1a56"},
		{name: "model.safetensors", sha256: "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658"},
	}},
	{name: MultilingualEncoder, revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", files: []pinnedFile{
		{name: "config.json", sha256: "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e"},
		{name: "tokenizer.json", sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"},
		miniLMPooling,
		{name: "model.safetensors", sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"},
	}},
	{name: "intfloat/e5-small-v2", revision: "ffb93f3bd4047442299a41ebb6fa998a38507c52", files: []pinnedFile{
		{name: "config.json", sha256: "5dfb0363cd0243be179c03bcaafd1542d0fbb95e8cbcf575fff3e229342adc2f"},
		{name: "tokenizer.json", sha256: "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66"},
		{name: "1_Pooling/config.json", sha256: "987f7a67a38fa564c849bb5d277c52ab9088a84368fc0be31a354125aebb12a0"},
		{name: "model.safetensors", sha256: "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1"},
	}},
	{name: UDRILEncoder, revision: "12040accade4e8a0f71eabdb258fecc2e7e948be", files: []pinnedFile{
		{name: "config.json", sha256: "69c94b0222d5d1f4b0ad027ca7416cdafb98378cbbb8305d0bf47c9365c60c83"},
		{name: "tokenizer.json", sha256: "ce64fce797c24f68df90b40a3f74f579b336a493db14bd583fd520ea0d8c9a98"},
		{name: "model.safetensors", sha256: "5e3f1108e3cb34ee048634875d8482665b65ac713291a7e32396fb18f6ff0063"},
	}},
}}

// LLMs is the catalog of chat models that are small enough to fine-tune and run on a CPU.
var LLMs = Catalog{flagName: "--model", models: []pinnedModel{
	{name: "HuggingFaceTB/SmolLM2-135M-Instruct", revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac", files: []pinnedFile{
		{name: "config.json", sha256: "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a"},
		smolLMTokenizer,
		smolLMTemplate,
		{name: "model.safetensors", sha256: "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c"},
	}},
	{name: DefaultLLM, revision: "a10cc1512eabd3dde888204e902eca88bddb4951", files: []pinnedFile{
		{name: "config.json", sha256: "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee"},
		smolLMTokenizer,
		smolLMTemplate,
		{name: "model.safetensors", sha256: "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e"},
	}},
	{name: "HuggingFaceTB/SmolLM2-1.7B-Instruct", revision: "31b70e2e869a7173562077fd711b654946d38674", files: []pinnedFile{
		{name: "config.json", sha256: "994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea"},
		smolLMTokenizer,
		smolLMTemplate,
		{name: "model.safetensors", sha256: "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8"},
	}},
}}
